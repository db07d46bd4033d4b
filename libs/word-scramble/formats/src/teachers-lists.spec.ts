import { questionsIn, read, shown } from './read.fixture';

const SEA = ['anchor', 'harbour', 'island', 'voyage'];
const LINES = SEA.join('\n');
const NUMBERED = SEA.map((word, index) => `${index + 1}. ${word}`).join('\n');

describe('a clean list raises no question', () => {
  it.each([
    ['one word', 'anchor'],
    ['lines', LINES],
    ['numbers', NUMBERED],
    ['double spacing', SEA.join('\n\n')],
    ['capitals at the start', 'Anchor\nHarbour\nRock pool\nIsland'],
    ['capitals throughout', LINES.toUpperCase()],
    ['names among the words', 'anchor\nFebruary\nharbour\nisland\nvoyage\nDover'],
    ['phrases', 'rock pool\nanchor\ntest tube\nfish and chips\nisland\nvoyage\nsea horse'],
    ['hyphens', 'co-own\nre-enter\nice-cold'],
    ['days', 'Monday\nTuesday\nWednesday\ntoday\ntomorrow'],
    ['titles of people', 'the\nsaid\nMr\nMrs'],
    ['phrasal verbs', 'give up\nlook after\nput up with\nrun out of'],
    ['marks', "o'clock\nmother-in-law\ndon’t\ncafé"],
    ['German', 'Haus\nlaufen\nBaum\nschön\nStraße\ngehen'],
    ['French with articles', 'le port\nla mer\nune île\nles vagues'],
    ['another script', 'якорь\nгавань\nостров'],
    ['commas', SEA.join(', ')],
    ['columns of numbers', '1. anchor\t2. harbour\n3. island\t4. voyage'],
    ['commas that wrap', 'anchor, harbour, island,\nvoyage'],
    ['a title', `Year 4 Spellings - Week 2\n\n${NUMBERED}`],
    ['a header', `Words\n${LINES}`],
    ['clues', 'anchor - It holds a ship still\nharbour - Ships shelter here\nisland'],
    [
      'clues with commas',
      'anchor: heavy, hooked, iron\nharbour: Ships shelter here\nisland: Land in the sea',
    ],
    ['two columns', 'anchor\tIt holds a ship still\nharbour\tShips shelter here'],
    ['a header over a name', 'Word,Clue\nDover,A port\nanchor,It is heavy\nisland,It is land'],
    ['a header and translations', 'Word;Translation\nancre;anchor\nport;harbour'],
  ])('with %s', (_kind, text) => {
    expect(questionsIn(read(text))).toEqual([]);
  });
});

it('asks before it joins a clue that the edge of a page has broken', () => {
  const reading = read(
    'habitat - the place where an animal or plant\nlives\nprey - what is hunted',
  );
  expect([shown(reading.words), questionsIn(reading)]).toEqual([
    ['habitat=the place where an animal or plant lives', 'prey=what is hunted'],
    ['lives'],
  ]);
});

describe('a list as a teacher publishes it', () => {
  const around = [
    'Oak Class',
    'Mrs Okafor',
    'Name: Ravi',
    'Date: 4/3/2031',
    'Tuesday 4th March',
    'March 4',
    'Due Thursday',
    'Focus: the ou sound',
    'words ending in -age',
    'silent letters',
    'Look, say, cover, write, check',
    'Please practise these every night.',
    'Good luck, everyone!',
    'Page 2 of 3',
    'Focus: suffixes',
    'Remember: look, say, cover, write, check.',
    'www.oak.example',
    'BONUS',
    'Challenge:',
    '*** At sea ***',
  ];

  describe.each([
    ['lines', LINES],
    ['numbers', NUMBERED],
    ['commas', SEA.join(', ')],
    ['bullets after tabs', SEA.map((word) => `•\t${word}`).join('\n')],
    ['clues', SEA.map((word) => `${word} - It is at sea`).join('\n')],
  ])('in %s', (_form, list) => {
    it.each(around)('asks about %j above or below it, and suggests leaving that out', (line) => {
      for (const text of [`${line}\n${list}`, `${list}\n${line}`]) {
        const reading = read(text);
        expect(reading.words.map(([word]) => word)).toEqual(SEA);
        expect(reading.sure).toEqual(reading.words);
        expect(questionsIn(reading)).not.toEqual([]);
      }
    });
  });

  it.each([
    ['a topic on top', `Boats\n${LINES}`],
    ['topics between', 'Things\nanchor\nharbour\nPlaces\nisland\nvoyage'],
    ['numbered topics', '1. Things\n   anchor\n   harbour\n2. Places\n   island\n   voyage'],
    ['days as headings', 'Monday\nanchor\nharbour\n\nTuesday\nisland\nvoyage'],
    ['groups', 'Otters group: anchor, harbour\nSeals group: island, voyage'],
    ['a bare label', 'Boats: anchor, harbour, island, voyage'],
    ['a date on the line', 'Mon, Oct 6 – Unit 2 (boats): anchor, harbour, island, voyage'],
    [
      'a remark on the line',
      'This week we are learning these words: anchor, harbour, island and voyage.',
    ],
    ['a bonus word', '1. anchor\n2. harbour\n3. island\nBonus word: voyage'],
    ['a short last line', '1. anchor\nChallenge words: harbour, island and voyage.'],
    ['pairs', 'anchor and harbour\nisland and voyage'],
    ['a series that wraps', 'anchor, harbour,\nisland and voyage'],
    ['numbered activities', `${NUMBERED}\n\nActivities\n1. Rainbow words\n2. Pyramids`],
    ['spaces alone', 'anchor harbour island voyage'],
    ['a label and spaces', 'Week 4: anchor harbour island voyage'],

    ['column heads', 'Group A\tGroup B\nanchor\tharbour\nisland\tvoyage'],
    [
      'dictation',
      `${NUMBERED}\nSentences to write\n1. Drop the anchor\n2. Slowly, we left.\n3. Is it an island?`,
    ],
    [
      'a pasted web page',
      `Home\nAbout us\nClasses\nWeek 7 spellings\n${LINES}\nPrint\nShare this page\nContact`,
    ],
    ['a rule after the week', `Week 7: tricky endings\n${LINES}`],
    ['a repeated word', `${LINES}\nanchor`],
    ['a header that may be a word', `word\n${LINES}`],
  ])('with %s is asked about, and suggested rightly', (_kind, text) => {
    const reading = read(text);
    expect(shown(reading.words)).toEqual(SEA);
    expect(questionsIn(reading)).not.toEqual([]);
  });

  it.each([
    ['a sentence after a space', 'anchor Drop the anchor here.\nisland We saw an island.'],
    ['the word said again', '1. anchor. Drop the anchor here.\n2. island. We saw an island.'],
    ['the word after its sentence', 'Drop the anchor here. anchor\nWe saw an island. island'],
    ['clues before their words', 'Drop the anchor here.\tanchor\nWe saw an island.\tisland'],
    ['an unknown header', 'Thing\tUse\nanchor\tDrop the anchor here.\nisland\tWe saw an island.'],
    [
      'a header of two rows',
      'Unit\tNotes\nWord\tExample\nanchor\tDrop the anchor here.\nisland\tWe saw an island.',
    ],
    [
      'a week in each row',
      'Week,Word,Clue\n1,anchor,Drop the anchor here.\n2,island,We saw an island.',
    ],
    ['sounds', 'anchor /ˈæŋkə/ Drop the anchor here.\nisland /ˈaɪlənd/ We saw an island.'],
    [
      'labels under each word',
      '1. anchor - Drop the anchor here.\nSynonym: hook\n2. island - We saw an island.\nSynonym: isle',
    ],
    ['a topic in each row', 'Sea,anchor,Drop the anchor here.\nSea,island,We saw an island.'],
    [
      'further lines',
      'anchor\n  Drop the anchor here.\n  It is heavy.\nisland\n  We saw an island.\n  It is green.',
    ],
    [
      'Anki markup',
      '#separator:tab\n#html:true\n<i>anchor</i>\tDrop the<br>anchor here.\nisland&nbsp;\tWe saw an island.',
    ],
  ])('with %s gives each word its sentence', (_kind, text) => {
    expect(shown(read(text).words)).toEqual([
      'anchor=Drop the anchor here.',
      'island=We saw an island.',
    ]);
  });

  it.each([
    ['chat,cat\nchien,dog', ['chat', 'chien']],
    ['go\twent\tgone\nsee\tsaw\tseen', ['go', 'see']],
    ['hop - hopped\nskip - skipped', ['hop', 'skip']],
    ['big: large, huge, great\nwet: damp, moist, soggy', []],
    ['cat hat\ndog log\npig wig', []],
    ['chat-cat\nchien-dog', []],
    ['alto/a - tall\nfeliz - happy', ['feliz=happy']],
    ['gato,cat;perro,dog;pez,fish', ['gato', 'perro', 'pez']],
    ['A baby dog - puppy\nA baby cat - kitten', []],
    ['Terms in this set (2)\n\nhostile\nunfriendly\n\nvacant\nempty', ['hostile', 'vacant']],
    ['atom\nvery small thing\ncell\nunit\nlens\nbends light', ['atom', 'cell', 'lens']],
    ['ai\nrain\nwait\n\nay\nday\nplay', ['rain', 'wait', 'day', 'play']],
    ['timid\neasily scared\nvast\nvery large', ['timid', 'vast']],
    ['shopping list\npencil\nruler', ['pencil', 'ruler']],
    ['pie, peas, fish and chips', ['pie', 'peas']],
  ])('is sure only of what %j leaves no doubt about', (text, sure) => {
    expect(shown(read(text).sure)).toEqual(sure);
    expect(questionsIn(read(text))).not.toEqual([]);
  });
});
