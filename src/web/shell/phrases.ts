import type { Phrases, Words } from '../words.ts';

const SHELL_PHRASES = {
  start: ['Start', 'スタート'],
  practice: ['Practice', 'プラクティス'],
  highScores: ['High scores', 'ハイスコア'],
  replays: ['Replays', 'リプレイ'],
  options: ['Options', 'オプション'],
  difficulty: ['Difficulty', '難易度'],
  back: ['Back', '戻る'],
  select: ['Select', '選択'],
  confirm: ['Confirm', '決定'],
  toTitle: ['Back to title', 'タイトルへ'],
  toPractice: ['Back to Practice', 'プラクティスへ'],
  keepRun: ['Keep this run', '終了しない'],
  watch: ['Watch replay', 'リプレイを見る'],
  openFile: ['Open a file…', 'ファイルを開く…'],
  noReplays: ['Your latest runs will be kept here.', '最近のプレイがここに残ります。'],
  noScores: ['No scores yet.', 'まだ記録がありません。'],
  hits: ['Hits taken', '被弾'],
  newBest: ['New high score!', 'ハイスコア更新！'],
  place: ['No. # in the high scores', 'ランキング # 位'],
  name: ['Name', '名前'],
  enterName: ['Enter your name', '名前を入力'],
  done: ['OK', '決定'],
  erase: ['Delete', '消す'],
  effects: ['Sound effects', '効果音'],
  music: ['Music', '音楽'],
  reducedFlashing: ['Reduced flashing', '点滅を抑える'],
  shapes: ['Bullets by shape', '弾を形で区別'],
  language: ['Language', '言語'],
  languageName: ['English', '日本語'],
  controls: ['Controls', '操作設定'],
  deadZone: ['Dead zone', 'デッドゾーン'],
  on: ['On', 'オン'],
  off: ['Off', 'オフ'],
  left: ['Left', '左'],
  right: ['Right', '右'],
  up: ['Up', '上'],
  down: ['Down', '下'],
  pressKey: ['Press a key or button…', 'キーかボタンを押してください…'],
  keyNeeded: ['That one is needed where it is.', 'そのキーは他の操作に必要です。'],
  defaults: ['Reset to defaults', '初期設定に戻す'],
  eraseAll: ['Erase saved data', 'セーブデータを消去'],
  eraseWarning: [
    'This game’s settings, high scores and kept replays will be gone from this browser for good.',
    'このブラウザにある設定・ハイスコア・リプレイをすべて消去します。元には戻せません。',
  ],
  blocked: [
    'This browser blocks storage, so settings and scores last only until you leave.',
    'ブラウザが保存を許可していません。設定と記録はページを閉じると消えます。',
  ],
  full: [
    'This browser’s storage is full, so new settings and scores last only until you leave.',
    'ブラウザの保存領域がいっぱいです。新しい設定と記録はページを閉じると消えます。',
  ],
  corrupt: [
    'Some saved data can’t be read. It is left as it is, and nothing is saved over it until you erase it in Options.',
    'セーブデータの一部を読み込めません。オプションで消去するまで上書きしません。',
  ],
  newer: [
    'Some saved data is from a newer version of the game. It is left as it is, and nothing is saved over it.',
    'セーブデータの一部は新しいバージョンのものです。上書きせずにそのまま残します。',
  ],
} as const satisfies Phrases;

export type ShellPhrase = keyof typeof SHELL_PHRASES;

/** Gives the menus' own phrases, in whatever language `words` speaks at the time. */
export const menuPhrases =
  (words: Pick<Words, 'pick'>) =>
  (phrase: ShellPhrase): string =>
    words.pick(SHELL_PHRASES[phrase]);
