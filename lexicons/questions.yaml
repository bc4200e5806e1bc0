# The grammar of questions. Model-written.
version: 1

# What may stand before a question's first word. Chat handles often hold digits, and so read as numbers.
question_opener: [$interjection, $address, and, but, so, or, then, hi, hiya, hello, yo, omg, wait, like, btw, plus,
  besides, actually, really, hm, hmmm, umm, huh, all, i mean, except, <number>, <break>]
question_lead: ["$question_opener{0,6}"]
question_preposition: [in, on, at, to, for, from, of, by, with, since, under, according to]
question_emphasis: [the (fuck | hell | heck), on earth, in the world, exactly, else, ever, then]
question_word: ["$question_preposition? $wh_word $question_emphasis?"]

question_be: [am, is, are, was, were]
question_auxiliary: [$question_be, do, does, did, have, has, had, $modal]
question_pronoun: [i, you, ya, he, she, we, they]
question_anyone: [anyone, anybody, any one, any body, any <number>, someone, somebody]
question_subject: [$question_pronoun, $question_anyone, it, there, this, that, these, those, everyone, everybody]

# Auxiliary and subject, where they can't be an order ("do it"), a condition ("had I known") or a wish ("may you").
question_inversion:
  - (are | were | do | did | have | can | could | will | would) not? (you | ya | we | they) !(dare | ever dare)
  - (am | was | do | did | have | can | could | will | would | should | shall | may) not? i
  - (is | was | does | did | has | can | could | will | would | should) not? (he | she | $question_anyone)
  - (should | shall) not? we
# After a comma these are often the rest of a statement: "The trouble, I think, is that ...".
question_opening_inversion:
  - (is | does) not? (it | this | that | there | your | everyone | everybody | any)
  - (was | has | can | could | will | would | should) not? (it | this | that)
  - are not? (there | these | those | your | any | people)
  - (do | did) (any | people)
  - (did | were) (everyone | everybody | there any | it (work | help | hurt | look | really))
# Words after which a statement inverts: "so do I", "never have I".
question_false_inverter: [so, nor, neither, only, as, than, never, rarely, seldom, little, nowhere, boy, man, damn, god]

# After "what" or "which", these open a statement: "what a day", "which means".
question_no_noun: [$determiner, $question_subject, $question_auxiliary, my, your, people, ever, means, makes, matters]
# A name, or any other word that is no function word.
question_content_word: ["!($question_no_noun | $question_preposition | $conjunction | $wh_word | not | no | his | her | our | their) _"]
# After "what" or "which", these make a question even of a bare "is": "what team is Sam on".
question_topic: [time, day, year, age, song, movie, film, show, book, band, team, game, color, colour, size, state,
  city, town, country, part, room, school, channel, kind of _, type of _, one]
# Verbs that open a question whose "do you" or "have you" is left out.
question_bare_verb: [want, care to, mind, ever, got, need, remember, know, see, think, feel, get it, wonder]
# What follows "what you" or "where you" when the auxiliary is left out.
question_bare_predicate: [at, from, up, been, doing, doin, going, goin, talking, talkin, saying, sayin,
  looking, lookin, feeling, feelin, moving, leaving, laughing, asking, eating, watching, listening, up2,
  so, mad, want to, trying to, got to, going to]
question_bare_verb_after_you: [mean, live, know, say, like, got, want, think]
# What is asked with "do you", "have you" or "are you" left out.
question_bare_request: [ever (been | had | have | seen | tried | hear | heard | get | go | notice | noticed | wonder | wondered),
  got any, care to, mind if i]
question_bare_state: [busy, single, married, awake, alive, there, still here, okay, sure, serious, kidding me, "from _{1,2}",
  want to (chat | talk)]

# Common finite verbs, which tell a clause from a fragment where there is no pronoun or auxiliary.
question_finite_verb: [means, says, said, makes, made, gets, got, goes, went, wants, needs, thinks, knows, knew, likes,
  takes, took, gives, gave, seems, looks, sounds, comes, came, becomes, became, exists, happened, won, died]

question_tag_word: [right, correct, no, yes, yeah, okay, eh, huh, hm, hmm, innit, amirite, am i right, you know,
  ya know, you see, see, remember, got it, get it, understand, agreed, is not that (right | so), do not you think]
question_tag_clause: ["$question_auxiliary not? ($question_pronoun | it | there) not?"]
question_and_you:
  - (fine | good | great | okay | well | much | here | thanks | thank you) <break>? (and | n) (you | yourself)
  - ^^ (fine | good | great) ,? you
question_tag_end: [",? ($address | now | then | though)? <?>"]
# "Or" that offers no choice.
question_vague_or: [or (something | someone | anything | so | whatever | what | two | more | less | other)]

question_supposing: [suppose, supposing, imagine, assume, assuming, pretend, let us say, hypothetically,
  theoretically, in theory]
question_sweeping: [always, never, all, every, most, so many, so much, constantly]

# Statements that open as a question does: "What is needed is time", "What's more, ...".
question_lookalike:
  - (what | who) ((is | was | has | will | would) !$question_subject !$determiner | happened | happens | makes) _{0,6}
    -(is | was) (is | was) !<stop>
  - (what $question_auxiliary !$question_subject !$determiner | how (much | many | long)) _{1,6} (can be | has been |
    remains | depends)
  - what _{1,5} (do | does | did | me | us) (is | was)
  - ^ $question_lead (who knows | (people | everyone | all | guys | folks) who)
  - (what is (more | worse) , | or what have you | look at what | why (yes | no | thank))
# "Were you to ask, ...", "Boy, was I wrong".
question_inverted_statement:
  - ^ (were | do not) $question_pronoun (to | not | ever | worry | forget)
  - ^ (boy | damn | god) ,? (was | am | did | is | do) (i | he | she)
  - ^^ $question_false_inverter (can | may) i
# "Anyone from the club can join".
question_about_anyone:
  - ^^ $question_lead (anyone | anybody | any) !(know | else know) _{1,6} (can | will | would | should | is | are | knows)
  - (anyone | anybody) else? (who | that)
  - ^ everyone (has | is | was | can | will)
