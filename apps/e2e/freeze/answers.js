const RESULT = 'result { score meritXp floorReached ochlRemaining cleared battleTicks }';
const ENTRIES = `entries { nodes { rank player { name } run { id ${RESULT} } } }`;
const HISTORY = `me {
  name meritXp sigils seals createdAt
  badges { rank awardedAt board { id } } bests { rank board { id } }
  runs { nodes {
    id mode chapter status sealed ticket actions secret items ${RESULT}
    rewards { meritXp sigils ochl seals ranked } rejection { code message }
  } }
}`;

/** What each person asks. None of it depends on figures that a later release may retune. */
const QUESTIONS = {
  visitor: [
    `leaderboard(chapter: 1, ruleset: 1) { total ${ENTRIES} records { setAt run { id } } }`,
    `leaderboard(chapter: 1, ruleset: 1, kind: CLEAR_TIME, league: BOT) { total ${ENTRIES} }`,
    'commanders { entries { nodes { rank player { name meritXp } } } }',
    `dailies(first: 10) { day chapter published secret leaderboard { ${ENTRIES} } }`,
  ],
  smith: [
    HISTORY,
    'account { apiTokens { id label } following { name } }',
    'ledger(first: 100) { nodes { cause currency amount createdAt } }',
    `hub {
      firstTrialDone gold sigils cosmetics squad roster { id position talent special }
      events { title claimed } orbs { id base tier traits poem ward pictureUrl }
    }`,
  ],
  rival: [HISTORY],
  warden: [
    'auditLog { id act actorName reason at details }',
    'reports(open: false) { id topic note outcome }',
    'coupons { code gold uses }',
  ],
};

export async function recordAnswers(people) {
  const answers = [];
  for (const [asker, fields] of Object.entries(QUESTIONS)) {
    for (const field of fields) {
      const query = `{ ${field.replace(/\s+/g, ' ')} }`;
      answers.push({ asker, query, data: await people[asker].send(query) });
    }
  }
  return answers;
}
