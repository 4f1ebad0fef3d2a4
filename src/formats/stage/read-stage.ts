/** Reads a stage from a file of any type. */
import type { Game } from '../../script/game.ts';
import { stageCommands } from '../../sim/commands.ts';
import type { Definition, StageCommand } from '../../sim/definition.ts';
import { HanteiError } from '../../sim/errors.ts';
import { checkShape } from '../check-shape.ts';
import { readDocument, type Document } from '../document.ts';
import { fileType } from '../file-type.ts';
import { commandsSchema } from '../game/schema.ts';
import { isRecord } from '../json.ts';
import { toCommand, type Entry } from './entry.ts';
import { readList } from './list.ts';
import { readTable } from './table.ts';

/** The commands of a document that is a list of them, or has one under `stage` or `commands`. */
export function documentEntries(document: Document): Entry[] {
  const { value } = document;
  const path = isRecord(value) ? ['stage', 'commands'].filter((key) => key in value).slice(0, 1) : [];
  checkShape(commandsSchema, document, path);
  return readList(document, path);
}

/**
 * Reads a stage table, in CSV or TSV or as a list in JSON or YAML, and gives its commands in running order.
 * `fileName` tells the type and labels errors; `codes` are the game's, for numeric commands.
 */
export function readStage(bytes: Uint8Array, fileName: string, codes?: Definition['codes']): StageCommand[] {
  const type = fileType(bytes, fileName);
  if (type === 'xml') throw new HanteiError('a stage table must be CSV, TSV, JSON or YAML, but this is XML', fileName);
  const entries = type === 'table' ? readTable(bytes, fileName) : documentEntries(readDocument(bytes, fileName, type));
  return stageCommands(entries.map((entry) => toCommand(entry, codes)));
}

function withoutPattern(entry: StageCommand): StageCommand {
  if (entry.command !== 'spawn' || entry.params?.pattern === undefined) return entry;
  const { pattern, ...params } = entry.params;
  return { ...entry, params };
}

/** The game with a stage table's commands as its only stage. */
export function withStage(game: Game, bytes: Uint8Array, fileName: string): Game {
  const commands = readStage(bytes, fileName, game.codes);
  // Many sheets have a `pattern` column of their own, which can't be meant for a game that has no patterns.
  const hasPatterns = Object.keys(game.patterns ?? {}).length > 0;
  return { ...game, stages: [{ commands: hasPatterns ? commands : commands.map(withoutPattern) }] };
}
