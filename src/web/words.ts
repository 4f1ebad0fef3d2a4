import type { Localised } from '../look/look.ts';
import type { Game } from '../script/game.ts';

/** The languages that the HUD and the menus speak. */
export type Language = 'en' | 'ja';

/** Each entry is English, then Japanese. */
export type Phrases<Key extends string = string> = Readonly<Record<Key, readonly [en: string, ja: string]>>;

const PHRASES = {
  score: ['Score', 'スコア'],
  highScore: ['High score', 'ハイスコア'],
  life: ['Life', 'ライフ'],
  bombs: ['Bombs', 'ボム'],
  power: ['Power', 'パワー'],
  graze: ['Graze', 'かすり'],
  time: ['Time', '時間'],
  fps: ['FPS', 'FPS'],
  stage: ['Stage', 'ステージ'],
  stageClear: ['Stage clear', 'ステージクリア'],
  bonus: ['Bonus', 'ボーナス'],
  noBonus: ['Bonus lost', 'ボーナス失敗'],
  extraLife: ['Extra life', 'エクステンド'],
  move: ['Move', '移動'],
  fire: ['Fire', 'ショット'],
  focus: ['Focus', '低速'],
  bomb: ['Bomb', 'ボム'],
  pause: ['Pause', 'ポーズ'],
  retry: ['Restart', 'リトライ'],
  hitBoxes: ['Hit boxes', '当たり判定'],
  saveReplay: ['Save replay', 'リプレイを保存'],
  mute: ['Mute', '消音'],
  drag: ['Drag anywhere to move and fire', '画面をドラッグして移動・ショット'],
  paused: ['Paused', 'ポーズ'],
  resume: ['Resume', '再開'],
  clickToPlay: ['Click or tap to play', 'クリックかタップでスタート'],
  endRun: ['End this run?', '終了しますか？'],
  runLost: ['Its score will be lost.', 'スコアは残りません。'],
  restarted: ['Restarted. To undo that, pause the game.', 'リトライしました。ポーズ画面から取り消せます。'],
  undoRestart: ['Back to the last run', '前のプレイに戻る'],
  backTo: ['Back to #', '# に戻る'],
  over: ['Game over', 'ゲームオーバー'],
  cleared: ['Cleared', 'クリア'],
  loading: ['Loading', '読み込み中'],
  error: ['The game stopped', 'ゲームが停止しました'],
  tooOld: ['This browser is too old for this game.', 'このブラウザは古いため、このゲームを実行できません。'],
  unexpected: [
    'Something unexpected went wrong. The browser’s console has the details.',
    '予期しないエラーが起きました。詳細はブラウザのコンソールにあります。',
  ],
  notLoaded: [
    'Part of the game could not be loaded: the connection is lost, or the server has stopped. Reload the page once it is back.',
    'ゲームの一部を読み込めません。接続が切れたか、サーバーが停止しています。復旧後にページを再読み込みしてください。',
  ],
  unreadable: ['this is a folder, or a file that can’t be read', 'フォルダか、読み込めないファイルです'],
  overrun: [
    'Too many bullets: # are alive, more than a page can draw. Does a pattern multiply without end? A game that needs so many can set limits.bullets.',
    '弾が多すぎます（# 個）。ページでは描画しきれません。際限なく増えるパターンはありませんか？必要な場合はゲームで limits.bullets を設定してください。',
  ],
  goOn: ['Go on anyway', 'このまま続ける'],
  pictureLost: [
    'The browser took the picture away. It will be back shortly.',
    '描画が中断されました。まもなく復帰します。',
  ],
  soundOff: ['Sound off', '消音しました'],
  soundOn: ['Sound on', '消音を解除しました'],
} as const satisfies Phrases;

export type Phrase = keyof typeof PHRASES;

/** The first of the browser's languages that is spoken here. */
export function browserLanguage(): Language {
  return navigator.languages.find((tag) => /^(en|ja)\b/.test(tag))?.startsWith('ja') ? 'ja' : 'en';
}

const DIFFICULTIES = new Map<string, Phrases[string]>([
  ['easy', ['Easy', 'イージー']],
  ['normal', ['Normal', 'ノーマル']],
  ['hard', ['Hard', 'ハード']],
]);

/** The entry of a table whose keys are an author's names. */
function entry<Value>(table: Readonly<Record<string, Value>> | undefined, name: string): Value | undefined {
  return table && Object.hasOwn(table, name) ? table[name] : undefined;
}

/** What players read, in the language of the moment. */
export class Words {
  constructor(public language: Language) {}

  /** One of the HUD's phrases. */
  say(phrase: Phrase): string {
    return this.pick(PHRASES[phrase]);
  }

  pick(texts: Phrases[string]): string {
    return texts[this.language === 'ja' ? 1 : 0];
  }

  /** A game's own words. */
  read(text: Localised = ''): string {
    return typeof text === 'string' ? text : (text[this.language] ?? text.en);
  }

  title({ look, title }: Game): string {
    return this.read(look?.title?.name ?? title ?? 'Hantei');
  }

  backTo(game: Game): string {
    return this.say('backTo').replace('#', () => this.title(game));
  }

  stage({ look, stages }: Game, index: number): string {
    return this.read(look?.stages?.[index]?.name ?? stages?.[index]?.name);
  }

  boss({ look }: Game, kind: string): string {
    return this.read(entry(look?.bosses, kind)?.name);
  }

  phase({ look }: Game, name: string): string {
    return this.read(entry(look?.phases, name) ?? name);
  }

  difficulty({ shell }: Game, name = ''): { name: string; caption: string } {
    const own = entry(typeof shell === 'object' ? shell.difficulties : undefined, name);
    const usual = this.pick(DIFFICULTIES.get(name) ?? [name, name]);
    return { name: this.read(own?.name ?? usual), caption: this.read(own?.caption) };
  }
}

/** As `m:ss`. */
export function clockTime(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, '0')}`;
}
