version: 1
rules:
  - id: formulae.insult.vocative
    label: INSULT
    subtype: vocative
    certainty: likely
    description: Addresses the other person by an insulting name.
    phrase:
      - -(are | were) (you | ya) $epithet_modifier{0,3} $rude_name !(me | us | him | her | them | yourself | about |
          off | around | up | out | on | at | no one | nobody | anyone | people | the | a | my)
      - -(are | were) (you | ya) $epithet (<end> | !$common_verb $modal | are)
      - (you | ya) (poor ,?)? $scornful (,? $scornful){0,2} $any_modifier{0,2} ($insult_figure | $insult_figures |
          $person_noun) <end>
      - ^ you $insult_adjective $any_modifier{1,2} <end>
      - (you | ya) $scornful (,? $any_modifier){1,3} $rude_name
      - (^ | off | up | away) [you ($insult_figure | $insult_figures)] <end>
      - (^ | $any_modifier) [(you | ya) $expletive !(kidding | serious | joking | rock | rule | did | do | know | bet |
          suck | wish | legend | genius | beauty | won) $any_modifier] <stop>
      - ^ you (complete | total | utter | absolute) !$praise $any_modifier{1,4} -$praise <end>
    match: ["Check the date, [you utter muppet].", "[You nasty little worm]!", "Keep it down, [you clowns]."]
    no_match: [You fool nobody., "Thank you, Dick.", I'll send you a tool.]

  - id: formulae.insult.bare_name
    label: INSULT
    subtype: vocative
    certainty: likely
    description: Throws an insulting name at the addressee.
    phrase:
      - ^^ $interjection{0,2} [$epithet_modifier{0,3} !$loose_name $insult_noun] <end>
      - ($insult_noun | troll) (confirmed | detected | alert | spotted)
      - ^^ [$scornful{0,2} (troll | amateur | noob | snowflake)] <stop>
      - (, | <...>) [($epithet_modifier{1,2} $rude_name | !$loose_name ($rude_name | troll | snowflake |
          sucker))] <stop>
      - (yours | yourself) [$favourite_name] <end>
      - (hey | okay | listen | thanks | bye | sorry | shut up |
          fuck off) ,? [$any_modifier{0,2} !$loose_name ($rude_name | troll | snowflake)]
      - (up | off | away | life | help | try | again | it | out | yourself | luck | reply | comment |
          lol) [$epithet_modifier{0,2} !$loose_name ($insult_noun | troll | snowflake)] <end>
      - $any_modifier{3} [$favourite_name] <stop>
      - ", [$favourite_name] ,"
      - _ -(stupid | dumb) , [(stupid | dummy | ignorant one)] <stop>
    unless:
      - (a | an | is | was | am | are) _{0,2} ($rude_name | $insult_adjective) ,
      - $insult_nouns , $insult_nouns
    match: ["Page two. [Cretin].", "Wrong file, [dimwit]."]
    no_match: ["He is a crook, liar, coward.", The idiot light came on.]

  - id: formulae.insult.you_are_a
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Says that the addressee is something contemptible.
    phrase:
      - $you_seem $intensifier{0,2} $named_as
      - $you_seem $intensifier{0,2} (a | an) $any_modifier{0,2} (troll | racist | fraud | bully | snob | phony)
      - (you | yourself) _{0,4} like (a | an) $epithet
      - $you_seem $intensifier{0,2} (a | an | such a) $scornful{0,2} (child | baby | toddler | <number> year old) <end>
      - $you_seem $intensifier{0,2} (a | an | such a) $intensifier? ($insult_adjective | lying | shitty | walking) _
      - (your | ^ you) $intensifier? such? (a | an) ($epithet | $epithet_modifier{0,2} $figure_of_scorn)
      - (what | how much of) (a | an) $epithet_modifier{0,2} ($insult_noun | $insult_figure) you (are | must be)
      - (makes | making) you (a | an) ($epithet | $insult_adjective _)
      - (make | making | made) (a | an | even)? _? (fool | fools | ass | idiot) out? of (yourself | yourselves)
      - $epithet that? you (are | really are) <end>
      - $you_seem the $intensifier? ($insult_adjective | $most_worthless | racist) (one | $any_modifier? $person_noun)
    match: ["[You're a complete buffoon].", "[you sound like a troll]"]
    no_match: [You're not an idiot., She thinks you are a coward., You are a nurse., "If you're a jerk, people leave."]

  - id: formulae.insult.and_a
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Ends a list of what the addressee is with an insulting name.
    when: you (are | were) ~{1,12} (and | or) _{0,3} $insult_noun
    tree:
      be: (are | were)
      be > who: you:nsubj
      be > first: _:attr|acomp
      first > name: $insult_noun:conj|appos
    match: ["[You are a poor friend to all of us and a coward]."]
    no_match: [You are a good friend and he is a coward.]

  - id: formulae.insult.you_are
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Gives the addressee an insulting quality.
    phrase:
      - $you_seem $intensifier{0,3} (as | that | this)? (_ (and | or | ,) $intensifier?)? ($insult_adjective |
          $insult_quality) -(are crazy)
      - you $intensifier? are $intensifier? $any_modifier $insult_adjective <end>
      - you are $intensifier? (either | both) _{1,4} (or | and) $intensifier? ($insult_adjective | (a | an) $epithet)
      - $you_seem $intensifier{0,2} (worse than useless | $expletive (weak | infuriating | done <stop>) | a waste <end>)
      - your (either | doubly | just | really | so) _{0,4} $dim_adjective <end>
      - (your | ^ you) $intensifier{0,3} ($insult_adjective | full of shit) (<end> | as | if | than | lol)
      - -$function_word you so $dim_adjective <end>
      - you $any_modifier{1,2} are $intensifier{0,2} as $insult_adjective as
      - $insult_adjective <break> yes ,? you are <end>
      - how $intensifier? ($insult_adjective | $insult_quality) (and _)? you $intensifier? (are | sound | look | seem |
          must be)
      - $you_seem $intensifier? not (very | that | too | so | exactly | particularly | all that | the) (smart |
          bright | clever | intelligent | sharp | brightest | sharpest | smartest)
      - you are not (as | nearly as | half as) (smart | clever | bright | intelligent | funny) as you think
      - $you_seem $intensifier? (on (crack | drugs) | (what | everything that) is wrong with | the worst <end> |
          (part of)? the problem <end> | beyond (help | hope) | so far gone | a real? piece of work |
          the very? definition of ($insult_adjective | (a | an) $rude_name) | in denial | out of your (depth |
          element) | (all kinds | a special kind) of (special | stupid))
      - you (could not | can not) be any? (more | that | this | so) $insult_adjective
      - ^ -either $interjection{0,2} (and | but | so)? [you are (just | simply | clearly | obviously)? (lying |
          trolling | bullshitting)] (<end> | about | again | and | now | to (me | us))
      - you (get | are getting) (more $dim_adjective | dumber | stupider)
      - your to $dim_adjective to
    match: ["[You're being deliberately obtuse].", "[ur so dumb]", "[You're not very bright], are you?"]
    no_match: [You aren’t dumb at all., I never said you were stupid., Your lazy loading works.]

  - id: formulae.insult.stop_being
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Takes it as given that the addressee is a fool or worse.
    phrase:
      - $order_start [(stop being | quit being | stop acting like? | stop playing | do not play | do not be |
          try not to be | try not being) $intensifier{0,2} ($named_as | $insult_adjective | dense | ridiculous | naive |
          lazy | pedantic | anal)]
      - $order_start [(do not | stop | quit) (pretend | pretending) to be (this | that | so)? ($dim_adjective | dense)]
      - (learn | try) (to not | not to) to? be $intensifier? ($insult_adjective | $named_as)
      - you (do not (have | need) to be | would not be &such | insist on being | done being | keep being)
          $intensifier? $named_as
      - (if | because | since | case) [you are $intensifier? (too | so | that | this) ($dim_adjective | dense | thick |
          lazy)]
    ignore: [addressee, hypothetical]
    match: ["[Quit being such a jerk].", "Ask someone if [you're too dense] to see it."]
    no_match: [I should stop being an idiot., Don't be late.]

  - id: formulae.insult.inability
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Says that the addressee is unable to read, think or know.
    phrase:
      - you $intensifier? (can not | could not) even (read | spell | write | count | think | understand | comprehend |
          grasp | form | follow | do basic | get your)
      - -if you $intensifier? can not (read | spell | think) (<end> | for yourself)
      - you $intensifier{0,2} (have no (idea | clue) | have no $expletive (idea | clue) | do not (know | have a clue |
          have any idea) | know nothing about) what $the_hell? (you are | your | you) (talking | saying | on about |
          doing)
      - you $intensifier{0,2} (have no $expletive? (clue | brain | brains | life | spine | friends) | know nothing |
          do not have a clue) <end>
      - you $intensifier{0,2} (do not know | know) (jack? (shit | squat) | fuck all | the first thing about)
      - you $intensifier{0,2} (lack | have no | have zero | do not have) (the | any)? (basic | mental)?
          (reading comprehension | intelligence | intellect | brains | brain cells | brainpower | common sense |
          critical thinking)
      - $you_seem $intensifier{0,2} (incapable of | unable to) (basic | simple | rational | logical | critical |
          reading | thinking | understanding | grasping | comprehending | comprehend | grasp | think)
      - you have the (iq | brain | brains | intelligence | intellect | maturity | reading comprehension | mind) of a
      - you $intensifier{0,2} need (professional help | mental help | psychiatric help | a therapist | a shrink |
          your head examined) !with
      - -if you $intensifier{0,2} (have (no | zero) | lack (any | even | a | the)? basic) (understanding | grasp |
          concept | clue | comprehension) (of | about | how | what)
      - (^ $order_filler{0,2} you | you $intensifier{1,2}) know absolutely? nothing (about | of)
      - ($grasp | reading | thinking | logic | comprehension | math | english) (is | are)
          $intensifier? not your (strong (suit | suits | point) | forte)
      - you (seem to)? (have (trouble | difficulty | a hard time) | struggle with) (reading | understanding simple |
          basic | with basic)
      - you $intensifier? (are living | live) in a (fantasy | dream world | bubble | delusion)
      - (hope you get | get) the help that? you (so | clearly | desperately){0,2} need
      - you (have | got) $intensifier? (serious | mental | real) (issues | problems) <end>
      - you $intensifier{0,2} (do not | can not | fail to) (even | seem to)? (understand | grasp | comprehend | know)
          (the | even)? (basic | basics | simple | most basic | elementary)
      - you are not (thinking (critically | rationally | logically | straight) | (smart | intelligent | bright) enough)
      - (your | ^ you are) $intensifier? too $dim_adjective to
      - you (have | add | contribute | bring) nothing (of (value | substance) | useful | substantial | intelligent)
      - you do not live (on (earth | this planet) | in (reality | the real world))
      - you (would not | could not) (know | recognize) _{1,4} if it (hit | bit | slapped)
      - (could | can) you (try to? | even | ever)? (write | writing | form | make | say) (a | anything) coherent
      - you do nothing but (complain | whine | lie | troll)
      - you (really | clearly | obviously) (have no (idea | clue) | do not have a clue) (how | what | about)
      - get your (head | brain) (checked | examined)
    match: ["[You can't even spell] it.", "[You clearly have no clue what you're talking] about."]
    no_match: [You can't even park there., You have no idea how glad I am.]

  - id: formulae.insult.disgust
    label: INSULT
    subtype: assertion
    certainty: likely
    description: Says that the addressee disgusts or shames people.
    phrase:
      - you (people | guys | all)? $intensifier? (disgust me | sicken me | repulse me | make me (sick | want to (puke |
          vomit)))
      - -(if | when | do | does | did) you (people | guys | all)? $intensifier? (suck | stink) &(<end> | at | so | and)
      - you (should | ought to) be ashamed
      - shame on you
      - (you are | your) $intensifier? embarrassing (yourself | yourselves | all of us | us all)
      - i $intensifier? (pity | despise) you
      - (pull | get | take) (your | you) head out of (your | the) (ass | butt | sand)
      - i (feel (sorry | bad) for | pity) (your (kids | children | wife | husband | parents | students | family) |
          anyone who _{1,4} you)
      - you are (giving me | a) (cancer | headache) <end>
      - your (mom | mother | mum) (is | was) (a | so)
      - with? your head is? (so far)? up your own? ass
      - you must be (fun | a blast | a hit) at parties
    match: ["Frankly [you make me sick].", "[You suck] at this."]
    no_match: [Eggs make me sick., Then you suck the air out.]

  - id: formulae.insult.reference
    label: INSULT
    subtype: reference
    certainty: likely
    description: Refers to the addressee, or a part of them, with a belittling word.
    phrase:
      - your $intensifier? ($scornful | tiny | puny | feeble | thick | pea | small | simple | warped | fragile |
          narrow){1,3} (brain | mind | skull | ass | mouth | face | ego | life | existence | self | intellect |
          worldview | head | butt)
      - your (filthy | dirty | foul | inconsiderate | lazy | dismal | failed | pathetic | wasted) $any_modifier{0,2}
          (mouth | ass | butt | life | intellect)
      - your (ass | racism | privilege) is showing
      - your ($insult_adjective | sad) little _
      - your (own | $utter)? $any_modifier{0,2} $personal_failing
      - your $utter? (inability to $grasp | lack of basic? (intelligence | reading comprehension | comprehension |
          brains | intellect))
      - your ($utter | inflated | overinflated | enormous | precious) ego
      - your (mommy | mom | mother) 's basement
      - your (reading comprehension | comprehension | iq) skills? (is | are | sucks | needs | seems)
    match: ["Get it into [your thick skull].", "[Your ignorance] is showing."]
    no_match: [Give my love to your little sister., Forgive my ignorance.]

  - id: formulae.insult.like_you
    label: INSULT
    subtype: reference
    certainty: likely
    description: Counts the addressee among contemptible people.
    phrase:
      - ($epithet | $scornful? $insult_figures | (a | an) $scornful? $insult_figure | $scornful _{1,2}) (like |
          such as) (you | yourself | yourselves | thee) !(said | do | did | would | can | have)
      - as ($insult_adjective | $insult_quality) as (you | yourself) !(think | say | claim | can | want | would)
      - $any_modifier? (people | $any_modifier) like you (are ($to_blame | the problem | what is wrong) | make me sick |
          disgust me)
      - only (a | an) $epithet (would | could)
      - you and (your | the other | the rest of the) ($epithet | $insult_adjective _)
      - (you | your) (people | ilk | kind) (are | is) (the problem | $to_blame | what is wrong)
      - $insult_adjective (people | $any_modifier)? like (you | yourself) !(said | do | did | would | can | have)
      - you and (your | the | all the) (fellow | other | kind | ilk) _{0,4} ($rude_name | $insult_adjective |
          $personal_failing)
      - how typical of you
      - ($insult_adjective $any_modifier? ($insult_figures | $person_noun) | $insult_nouns) like you can not
      - (people | those) like you (are | is) $intensifier{0,2} ($insult_adjective | $insult_quality | infuriating |
          $named_as | why)
      - as (big | much of) (a | an) ($epithet | $insult_figure) as you
    match: ["I'm tired of [clowns like you].", "Nobody is [as gullible as you]."]
    no_match: [We need people like you., It is not as stupid as you think.]

  - id: formulae.insult.about_you
    label: INSULT
    subtype: assertion
    certainty: possible
    description: Puts an insulting word close after "you".
    phrase:
      - you (are | were | sound | seem | look | have been | being | act | come) $words_between{1,5} ($insult_adjective
          !$contribution | $rude_name | !dick $figure_of_scorn) -(childish | immature | shit | fuck | joke)
      - (of | from | like) you to? $insult_adjective | $insult_adjective of you
    match: ["[You seem proud of being ignorant].", "That was [cowardly of you]."]
    no_match: [You are right that he is ignorant., You are talking to an idiot.]
