import type { CodexPoem } from './types.js';

/** These are here and not with the other text, since a typed poem is matched in every language. */
export const codex: readonly CodexPoem[] = [
  {
    id: 'banked_coals',
    element: 'fire',
    text: {
      en: 'Under the ash one ember waits.\nIt has not forgotten the forest.\nWake, small flame, and be hungry.',
      ko: '재 속에서 불씨 하나 기다린다\n숲을 아직 잊지 않았다\n깨어라 작은 불꽃아, 허기져라',
      ja: '灰の底で火種がひとつ待つ\n森をまだ忘れてはいない\n目覚めよ、飢えた小さな炎',
      'zh-Hans': '灰下一点火种在等\n它还没有忘记森林\n醒来吧，饥饿的小火焰',
      'zh-Hant': '灰下一點火種在等\n它還沒有忘記森林\n醒來吧，飢餓的小火焰',
      es: 'Bajo la ceniza espera una brasa.\nAún no ha olvidado el bosque.\nDespierta, llama, y ten hambre.',
    },
  },
  {
    id: 'open_window',
    element: 'wind',
    text: {
      en: 'No door has ever kept the wind.\nIt counts the stairs and takes none.\nCome in, and bring the sky.',
      ko: '어떤 문도 바람을 가두지 못했다\n계단을 세고도 밟지 않는다\n들어오라, 하늘을 데리고',
      ja: '風を閉じこめた扉はない\n階段を数え、一段も踏まない\nお入り、空を連れて',
      'zh-Hans': '没有一扇门关得住风\n它数着台阶却不落脚\n进来吧，把天空带上',
      'zh-Hant': '沒有一扇門關得住風\n它數著臺階卻不落腳\n進來吧，把天空帶上',
      es: 'Ninguna puerta retuvo al viento.\nCuenta peldaños y no pisa uno.\nEntra, y tráete el cielo.',
    },
  },
  {
    id: 'first_stone',
    element: 'earth',
    text: {
      en: 'The tower stands on one stone.\nIt has never asked to be thanked.\nRise now, and stretch your back.',
      ko: '탑은 바위 하나 위에 서 있다\n고맙다는 말을 바란 적 없다\n이제 일어나 허리를 펴라',
      ja: '塔はひとつの石の上に立つ\n礼を求めたことは一度もない\nさあ起きて、背を伸ばせ',
      'zh-Hans': '高塔立在一块石上\n它从未求过一声谢\n起来吧，伸一伸脊背',
      'zh-Hant': '高塔立在一塊石上\n它從未求過一聲謝\n起來吧，伸一伸脊背',
      es: 'La torre pesa sobre una piedra.\nNunca ha pedido las gracias.\nÁlzate ya y estira la espalda.',
    },
  },
  {
    id: 'patient_rain',
    element: 'water',
    text: {
      en: 'Rain knocks at the same place.\nA thousand years, and it is in.\nLittle river, here is your shape.',
      ko: '빗물은 같은 자리를 두드린다\n천 년이 지나면 문이 열린다\n작은 강물아, 여기 네 몸이 있다',
      ja: '雨は同じ場所を叩きつづける\n千年たてば、もう中にいる\n小さな川よ、これがおまえの形',
      'zh-Hans': '雨总敲着同一个地方\n一千年后它进了门\n小河啊，这是你的形状',
      'zh-Hant': '雨總敲著同一個地方\n一千年後它進了門\n小河啊，這是你的形狀',
      es: 'La lluvia toca en el mismo sitio.\nMil años, y ya está dentro.\nPequeño río, esta es tu forma.',
    },
  },
  {
    id: 'between_stars',
    element: 'void',
    text: {
      en: 'Between two stars there is room.\nSomething has slept there, unnamed.\nShadow, I have a name to spare.',
      ko: '두 별빛 사이에는 빈자리가 있다\n이름 없는 것이 거기 잠들었다\n그림자여, 남는 이름을 주마',
      ja: '星と星のあいだに隙間がある\n名もないものがそこに眠る\n影よ、余った名をあげよう',
      'zh-Hans': '两颗星之间还有空处\n无名之物在那里沉睡\n影子啊，我多一个名字',
      'zh-Hant': '兩顆星之間還有空處\n無名之物在那裡沉睡\n影子啊，我多一個名字',
      es: 'Entre dos estrellas queda sitio.\nAlgo duerme allí, sin nombre.\nSombra, a mí me sobra uno.',
    },
  },
];
