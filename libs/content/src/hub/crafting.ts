import type { Element } from '@chaosforge/engine';
import { codex } from './codex.js';
import type { CraftingRules, Language, MaterialSpec } from './types.js';

type Words = Readonly<Record<Language, string>>;

function listed(words: Words): MaterialSpec['words'] {
  const lists = Object.entries(words).map(([language, list]) => [language, list.split(' ')]);
  return Object.fromEntries(lists) as MaterialSpec['words'];
}

function essence(id: string, element: Element, colour: string, words: Words): MaterialSpec {
  return { id, price: 6, colour, element, trait: null, words: listed(words) };
}

function reagent(id: string, trait: string, colour: string, words: Words): MaterialSpec {
  return { id, price: 10, colour, element: null, trait, words: listed(words) };
}

const materials: readonly MaterialSpec[] = [
  essence('cinder', 'fire', '#f0703a', {
    en: 'cinder fire flame ember burn blaze ash',
    ko: '불씨 불꽃 불길 불이 불을 불의 화염 잿더미 타오',
    ja: '火 炎 灰 燃 ほのお',
    'zh-Hans': '火 焰 灰 燃 烬',
    'zh-Hant': '火 焰 灰 燃 燼',
    es: 'ascua fuego llama brasa arde ceniza',
  }),
  essence('breeze', 'wind', '#6fdcb4', {
    en: 'breeze wind gale storm sky cloud',
    ko: '바람 폭풍 하늘 구름 돌풍',
    ja: '風 嵐 雲 かぜ そら',
    'zh-Hans': '风 云 天空 岚',
    'zh-Hant': '風 雲 天空 嵐',
    es: 'brisa viento vendaval tormenta cielo nube',
  }),
  essence('clay', 'earth', '#c79a55', {
    en: 'clay earth stone rock mountain root',
    ko: '흙 대지 땅 바위 돌이 돌을 돌의 뿌리',
    ja: '土 地 石 岩 山 根',
    'zh-Hans': '土 地 石 岩 山 根',
    'zh-Hant': '土 地 石 岩 山 根',
    es: 'arcilla tierra piedra roca montaña raíz',
  }),
  essence('dew', 'water', '#4fa8f0', {
    en: 'dew water rain river sea tide wave',
    ko: '이슬 물결 강물 빗물 물이 물을 물의 바다 파도',
    ja: '露 水 雨 川 海 波 しずく',
    'zh-Hans': '露 水 雨 河 海 浪 潮',
    'zh-Hant': '露 水 雨 河 海 浪 潮',
    es: 'rocío agua lluvia río mar marea ola',
  }),
  essence('shade', 'void', '#a07af0', {
    en: 'shade void shadow dark night star',
    ko: '그늘 공허 그림자 어둠 밤 별빛',
    ja: '影 虚 闇 夜 星 やみ',
    'zh-Hans': '影 虚 暗 夜 星',
    'zh-Hant': '影 虛 暗 夜 星',
    es: 'sombra vacío oscuridad noche estrella',
  }),
  reagent('fang', 'fierce', '#f2ead3', {
    en: 'fang tooth teeth bite claw wolf',
    ko: '송곳니 이빨 발톱 늑대',
    ja: '牙 歯 爪 狼 きば',
    'zh-Hans': '牙 齿 爪 狼',
    'zh-Hant': '牙 齒 爪 狼',
    es: 'colmillo diente muerde garra lobo',
  }),
  reagent('feather', 'swift', '#bfe9ff', {
    en: 'feather wing bird flight swift',
    ko: '깃털 날개 날아 새처럼',
    ja: '羽 翼 鳥 飛 はね',
    'zh-Hans': '羽 翼 鸟 飞',
    'zh-Hant': '羽 翼 鳥 飛',
    es: 'pluma ala pájaro vuelo veloz',
  }),
  reagent('bramble', 'thorned', '#7fae4a', {
    en: 'bramble thorn briar rose needle',
    ko: '가시 덤불 장미 바늘',
    ja: '茨 棘 薔薇 針 いばら とげ',
    'zh-Hans': '荆 棘 刺 玫瑰',
    'zh-Hant': '荊 棘 刺 玫瑰',
    es: 'zarza espina rosa aguja',
  }),
  reagent('bloodstone', 'thirsting', '#d8404f', {
    en: 'bloodstone blood thirst heart crimson',
    ko: '혈석 핏빛 피를 피가 피의 갈증 심장',
    ja: '血 渇 心臓 紅',
    'zh-Hans': '血 渴 心脏 红',
    'zh-Hant': '血 渴 心臟 紅',
    es: 'sanguinaria sangre sed corazón carmesí',
  }),
  reagent('shell', 'shelled', '#f3bfa6', {
    en: 'shell shield pearl armour armor turtle',
    ko: '조개 껍데기 방패 진주 갑옷 거북',
    ja: '貝 殻 盾 真珠 鎧 亀',
    'zh-Hans': '贝 壳 盾 珍珠 甲 龟',
    'zh-Hant': '貝 殼 盾 珍珠 甲 龜',
    es: 'concha escudo perla coraza tortuga',
  }),
  reagent('hemlock', 'venomous', '#c4e04a', {
    en: 'hemlock poison venom snake serpent bitter',
    ko: '독초 맹독 독을 독이 독의 뱀',
    ja: '毒 蛇 苦',
    'zh-Hans': '毒 蛇 苦',
    'zh-Hant': '毒 蛇 苦',
    es: 'cicuta veneno ponzoña serpiente amargo',
  }),
];

export const crafting: CraftingRules = {
  seal: 1,
  wardSide: 5,
  materials,
  bodyCells: { common: 3, uncommon: 5, rare: 8, epic: 12, legendary: 17 },
  sealingPrice: { common: 0, uncommon: 30, rare: 2400, epic: 4500, legendary: 6800 },
  reagentsPerTrait: 2,
  orbsMax: 24,
  tierMax: 3,
  poem: {
    charsMax: 200,
    linesMax: 8,
    wordsWanted: 8,
    linesWanted: { min: 3, max: 4 },
    points: { lines: 15, balance: 15, variety: 20, bearing: 50 },
    ownBonusPercent: 10,
    codexBonusPercent: 15,
  },
  codex,
};
