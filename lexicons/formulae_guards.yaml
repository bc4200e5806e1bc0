# Words for the guards of the impoliteness formulae. Model-written.
version: 1

# A word that keeps the clause going, so that a negation before it still holds.
same_clause: ["!(but | because | so | and | since | when | while | though | although | except | cause) _", you and]
holding_a_view: [say, says, said, saying, think, thinks, thought, thinking, believe, believes, believed, believing, claim,
  claims, claimed, claiming, suggest, suggests, suggested, suggesting, imply, implies, implying, assume, assumes,
  assuming, pretend, pretending, argue, argues, arguing, state, stating, insist, accept, agree, mean, means, meant, feel,
  consider, find, call, calls, calling, called, describe, prove, proves, conclude, "(act | acting) (like | as if)"]
a_view: [idea, notion, claim, belief, view, opinion, stereotype, assumption, suggestion, impression, myth, lie,
  misconception, prejudice, rumour, rumor, statement]
untrue: [wrong, false, unfair, untrue, incorrect, inaccurate, mistaken, offensive, hateful, unacceptable, cruel,
  "a (lie | myth | mistake | stereotype)", "(not | never) (okay | right | fair | true | acceptable | correct | nice)"]
# What follows one of these is named in order to be rejected.
denial:
  - ($untrue | absurd | ridiculous | nonsense | ignorant | hard | impossible) (for _{1,2})? to $holding_a_view
  - ($a_view | no way | no chance | (not | far from) (true | the case) | untrue | false | nonsense | not follow)
      that
  - (is | 's) no (way | chance | such thing as)
  - no (reason | evidence | proof | basis | grounds | sense) (that | to | for | in)
  - nowhere _{1,4} that
  - (it is | its) not (true | like | as if | as though)
  # "I can't believe ..." asserts what follows.
  - (-(you | you do) (-can not | can not !(even? believe) | never) | no longer | refuse to | used to | stop |
      at no point) !(you | help | only) $same_clause{0,4} $holding_a_view !(how | what | anyone | anybody | this)
  - (no one | nobody | no _ person | (why would | how can | how could) anyone) $same_clause{0,5} $holding_a_view
  - (not | never | fail to) (see | understand) (how | why) !(you | anyone | people)
  - (disagree | deny | reject | dispute | -(no) doubt) that
negative_subject:
  - (nobody | no one | none | neither | nothing) !(but | like | more | worse | says)
  - (hardly any | very few)
  - not (all | every | everyone | one | a single | many | once)
  - (no | few) !(wonder | doubt | shit | matter | offense | offence | really | seriously | $function_word) _
  - (never | in no way | by no means | under no circumstances) (is | are | was | were | have | has | will)
  - there (is | are | was | were) (no | nothing) !(doubt | question | denying | bigger | cure | shortage | worse | but)
opposite: [far from, anything but, opposite of, reverse of, nothing like, no longer, by no means, in no way, rather than,
  the least,
  "(furthest | farthest) thing from", no more]
# What may stand between a negation, or "I am", and the name that it governs.
name_lead_in: [$determiner, $epithet_modifier, $insult_quality, be, been, being, like, as, such, one, at all, in any way,
  remotely, exactly, necessarily, "(bunch | pack | bit | less | more | much | kind | sort | type | something) of",
  "$any_modifier (and | or | nor)", "(a | an) $any_modifier of", "$scornful ,"]
# What may stand between "I" and a verb of which the writer is still the subject.
still_me: [$modal, $intensifier, $negator, am, was, are, were, do, did, have, had, to, often, sometimes, ever, once,
  "$any_modifier to", "(hate | regret | avoid | stop | keep | admit | remember | like)", "_ (for | from | about | of)", having]
being: [am, are, was, were, be, been, being, become, became, becoming, feel, felt, feeling, look, looked, sound, sounded,
  seem, seemed, "(turn | turned | turning) into", "(act | acted | acting | behave | behaved | behaving) like",
  "(come | came | coming) (across | off)"]
# Where a new subject can begin.
subject_start: ["(^ | that | because | but | and | believe | think | know | in my _ | $intensifier) $order_filler{0,2}"]
