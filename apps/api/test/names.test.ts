import { chosenName, guestName } from '@chaosforge/domain/accounts';
import { nameKeyOf } from '@chaosforge/domain/players';
import fc from 'fast-check';

const names = (text) => text.trim().split(/\s*[,\n]\s*/);

function collide(a, b) {
  const [first, second] = [chosenName(a), chosenName(b)];
  return first.nameKey === second.nameKey || first.nameShape === second.nameShape;
}

/** Why a name is refused, or else the name as it is shown. */
function outcomeOf(typed) {
  try {
    return chosenName(typed).name;
  } catch (error) {
    return error.extensions.reason;
  }
}

const IN_MANY_SCRIPTS = names(`
  D’Arcy, D'Arcy_2, ’t Hart, Kaʻiulani, Gal·la, Gaŀla, Mª José, Íñigo Muñoz, Nguyễn Thị Ánh, Işık
  Ọlá Adébáyọ̀, Þórður, Łukasz, Ĳsbrand, Jean-Luc, J. R. Smith Jr., Nǃxau, Oʻktam, a.rsc, 007
  Мар’яна, Марʼяна, Дмитрий, Ђорђе, Әлия, Ivan Иван, Οδυσσέας, Արևիկ, გიორგი, ᏎᏉᏯ, ᐃᓄᒃ, ⵎⴰⵙⵉⵏ
  約翰·史密斯, 約翰‧史密斯, 铁匠, 翼, 佐々木, 山\ufa11, \ufa19田, 葛\u{e0100}城, がんばるゾー, ジョン・スミス
  ジャン＝ポール, ジャン゠ポール, 대장장이, 준, 민수ㅋㅋ, Smith鍛冶, 金민수, ㄅㄆ小明
  ကျော်စွာ, မြင့်မြတ်, လျှော့, น้ำใจ, Proสมชาย, ຄຳຫຼ້າ, ໜູ, សុវណ្ណ, བསྟན་འཛིན, སྒྲོལ་མ།, ᠪᠠᠲᠤ, ᠨᠠᠷ\u180eᠠ
  محمد, عبد الله, مُحَمَّد, علی\u200cرضا, علی۱۳۸۰, ޢަލީ, ג׳ורג׳, בן־גוריון, שָׂרָה, ኃይሌ፡ገብሬ, 𞤀𞤥𞤢𞤣𞤵
  लक्ष्मी, श्री, सुर्\u200dया, ශ්\u200dරියානි, චන්ද්\u200dරිකා, র\u200d্যাচেল, മോഹന്\u200d, ਗੁਰਪ੍ਰੀਤ, முருகன்
  శ్రీనివాస్, ರಾಜ್\u200cಕುಮಾರ್, ᱥᱟᱱᱛᱟᱲ, கோ
`);

const WITH_A_RUDE_OR_STAFF_LOOK = names(`
  Scunthorpe, Penistone, Dick Van Dyke, Dickson, Cummings, Hancock, Cockburn, Jan De Cock, Fagan
  Assunta, Assange, Hassan, Analía, Anusha, Shital, Kshitij, Dikshit, Yamashita, Matsushita, Fukuda
  Fu Wei, Bích Ngọc, Bich, Phuc, Siriporn, Pornchai, Semen, Kike, Del Negro, Hooker, Wankhede, Nigel
  Nigar, Niger, Angga, Rangga, Slutsky, Titus, Sexton, Arsenio, Pissarro, Cumhur, Fick, Yusuf Uckan
  Putin, Saputra, Maricon, Tom Prickett, パチンコ, 시발점, 曹操, Bob455, Abbos, Assassin
  Padmini, Admir, Badminton, Modesto, Modi, Leopold Staff, Stafford, Rooney, Gmitro, The Game
`);

describe('a name', () => {
  it('registers in any script, and shows as typed', () => {
    expect(IN_MANY_SCRIPTS.map(outcomeOf)).toEqual(IN_MANY_SCRIPTS);
  });

  it('is found however it is composed', () => {
    const keys = IN_MANY_SCRIPTS.map((name) => chosenName(name.normalize('NFD')).nameKey);
    expect(keys).toEqual(IN_MANY_SCRIPTS.map(nameKeyOf));
  });

  it('is not refused for what it has inside, or means in another language', () => {
    expect(WITH_A_RUDE_OR_STAFF_LOOK.map(outcomeOf)).toEqual(WITH_A_RUDE_OR_STAFF_LOOK);
  });

  it.each([
    ['Ａｌｉｃｅ', 'Alice'],
    ['ｼﾞｮﾝ･ｽﾐｽ', 'ジョン・スミス'],
    ['Pen\u0303a', 'Peña'],
    ['D´Arcy', "D'Arcy"],
    ['Jean–Luc', 'Jean-Luc'],
    [' Iron \u3000Hand\n', 'Iron Hand'],
    ['\u202eA\u200dli\u200cc\u200be\ufe0f', 'Alice'],
    ['علی\u200c\u200cرضا\u200c', 'علی\u200cرضا'],
  ])('typed as %j shows as %j', (typed, shown) => {
    expect(outcomeOf(typed)).toBe(shown);
  });

  it.each([
    ['length', ['', 'x', '\u200b\u200b\u200b', 'x'.repeat(25), `ab${' '.repeat(1e6)}c`]],
    ['character', ['<script>', '=1+1', 'a/b', 'a~', 'a#', 'Ann😀', `Za${'\u0489'.repeat(9)}`]],
    ['start', ['..', '-1', '_x', '\u0301ab']],
    ['marks', ['Ze\u0301\u0301d', 'Za\u0300\u0301\u0302\u0303\u0304', 'a \u0301b']],
    ['mixed-scripts', ['Аlісе', 'Воb', 'νera', 'Ꭺda', 'Иβан', 'علی1۲']],
    [
      'reserved',
      names(`admin, Moderator, ADMIN, Adm1n, 4dmin, AdmIn, a.d.m.i.n, adminbob, Bob_Admin, TheAdmin
        M0derator7, Chaos Forge Team, Mod Ann, GM, Staff, Support Team, Moderadora, 운영자, 管理员01
        運営チーム, Админ`),
    ],
    [
      'obscene',
      names(`fuck, FuckYou, xXfuuuckXx, f.u.c.k, ｆｕｃｋ, sh1t, Shit99, BigCunt, n1gger, Nigga, a55hole
        Ass, dickhead, Cock, wanker, Penis, Rapist, Hijo de Puta, mierda, 씨발놈, ちんこ, 傻逼123, хуй`),
    ],
  ])('is refused for its %s', (reason, refused) => {
    expect(refused.filter((name) => outcomeOf(name) !== `name-${reason}`)).toEqual([]);
  });

  it('is refused with a reason, or shown in a form that finds it and can be chosen again', () => {
    const pieces = fc.constantFrom(...IN_MANY_SCRIPTS.join('\u200b\u200c\u200d \0´＝'));
    const typed = fc.string({
      unit: fc.oneof(pieces, fc.string({ unit: 'binary', maxLength: 1 })),
    });
    const holds = (text) => {
      const outcome = outcomeOf(text);
      if (outcome.startsWith('name-')) return;
      expect(outcomeOf(outcome)).toBe(outcome);
      expect(nameKeyOf(text)).toBe(chosenName(text).nameKey);
    };
    fc.assert(fc.property(typed, holds), { seed: 1, numRuns: 2_000 });
  });

  it('of a guest says whether it is a bot', () => {
    expect(guestName(false).name).toMatch(/^Guest-\w{6}$/);
    expect(guestName(true).name).toMatch(/^Bot-\w{6}$/);
  });
});

describe('two names', () => {
  it.each([
    ['case', 'Alice', 'aLICE'],
    ['case, where a letter has no capital of its own', 'Straße', 'STRASSE'],
    ['width', 'カガミ', 'ｶｶﾞﾐ'],
    ['a Hangul filler', '대장장이', '대장\u3164장이'],
    ['a variation selector', '葛城', '葛\u{e0100}城'],
    ['a joiner', 'علی\u200cرضا', 'علیرضا'],
    ['an Arabic keyboard', 'علی', 'علي'],
    ['an apostrophe', 'D’Arcy', "d'arcy"],
    ['a middle dot', '約翰·史密斯', '約翰・史密斯'],
    ['their alphabet', 'Cope', 'Соре'],
    ['I for l', 'Alice', 'AIice'],
    ['I for l at the end', 'Karl', 'KarI'],
    ['I for l, and case', 'Alice', 'aIice'],
    ['l for I', 'Ian', 'lan'],
    ['l for I among capitals', 'KARI', 'KARl'],
    ['digits for letters', 'Oli', '01i'],
    ['rn for m', 'smith', 'srnith'],
  ])('that differ only by %s collide', (_, a, b) => {
    expect(collide(a, b)).toBe(true);
  });

  it.each([
    ['Kari', 'Karl'],
    ['KARI', 'Karl'],
    ['Neil', 'Nell'],
    ['Ian', 'Lan'],
    ['Mia', 'Mila'],
    ['Ali', 'All'],
    ['vera', 'nera'],
    ['Peña', 'Pena'],
    ['대장장이', '대장간'],
    ['カガミ', 'カカミ'],
    ['铁匠', '鐵匠'],
  ])('such as %s and %s do not collide', (a, b) => {
    expect(collide(a, b)).toBe(false);
  });
});
