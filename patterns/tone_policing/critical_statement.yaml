# Statements that blame the addressee's feelings. Those about manners are in critical_statement_manner.yaml.
version: 1
rules:
  - id: tone.critical_statement.you_are_upset
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.88
    measured_on: 126
    description: Says that the addressee is angry or oversensitive.
    phrase:
      - $tone_you_are $tone_feeling
      - $tone_you_are (!$tone_not_a_modifier _ (and | ,)? | _ _? and | , _{1,6} ,) $tone_degree? $tone_feeling &$tone_rest
      - -(makes | make) $tone_you $tone_adverb{0,2} (get | must be) $tone_degree* ($tone_touchy | $tone_degree $tone_upset |
        defensive | emotional)
      - how $tone_degree? $tone_feeling you (are !going | sound | seem | get | got)
    unless: $tone_objects_to
    match: ["Wow, [you're getting awfully defensive] lately.", "[You seem tired and bitter].", "[You always get so angry].",
      "Listen to [how shrill you sound]."]
    no_match: [You are sensitive to pollen., So you're upset that the bus was late.,
      You're not angry., You're mad if you buy it., I'm sorry you're upset.,
      He is so whiny.]

  - id: tone.critical_statement.upset_in_shorthand
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.95
    measured_on: 19
    description: Says that the addressee is angry or oversensitive, with the verb or the subject left out.
    phrase:
      - ^ $tone_opener* [(you !$tone_is | your) $tone_filler{1,4} $tone_feeling] &$tone_rest
      - (your (getting | being) $tone_degree* | your <number> | (you are | your) (to | <number>) | ^ $tone_opener* your)
          $tone_feeling &(<end> | because | that | about | at | over)
      - ^^ $tone_opener* [(still !(_ about) | getting | so | just | sounds | (wow | ooh | jeez | geez) ,?) $tone_degree*
          ($tone_touchy | mad | angry | bitter | defensive | sensitive)] (<end> | there | about | that you | because
          you)
    match: ["[ur so touchy] lol", "[your salty] because we won", "[Getting a bit testy] there."]
    no_match: [Your emotional health matters., So angry fans left early., Still bitter about that final.]

  - id: tone.critical_statement.angry_person.described
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.91
    measured_on: 22
    description: Describes the addressee as an angry or oversensitive kind of person.
    phrase:
      - $tone_you_are ($tone_article | one | some | the (kind | type | sort) of) (_ ,? | _{1,2} and)?
        ($tone_touchy | angry | bitter | emotional | fuming) &_
      - $tone_you_sound_like _{0,2} ($tone_feeling | $tone_crybaby)
    match: ["[You're just another bitter] fan.", "[You sound like a petulant] teenager."]
    no_match: [You're a defensive midfielder.]

  - id: tone.critical_statement.angry_person.seeks_offence
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.89
    measured_on: 9
    description: Says that the addressee chooses to be upset.
    phrase: $tone_you _{0,2} ((want | wanted | choose | chose | like | love | continue | looking | determined | trying |
      choosing) (for _{1,2})? to (be | get | feel) | making yourself) $tone_degree? $tone_feeling
    match: ["[You are looking for reasons to be offended]."]
    no_match: [They want to be offended.]

  - id: tone.critical_statement.angry_person.temper
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 1.00
    measured_on: 13
    description: Says that the addressee has a temper or a store of anger.
    phrase:
      - (your | you _{0,3} (have | need) _{0,2}) (anger (management? (issues | problems) | management) | (short | bad |
        quick) (temper | fuse) | issues with anger |
        chip on your shoulder)
      - you _{0,3} (have | project | carry | got) (so much | a lot of | alot of | lots of | too much | such) _{0,3}
        (anger | rage | bitterness | hostility | resentment | pent up)
    unless: you (will | would)
    match: ["[You have serious anger issues].", "[You have so much rage] in you."]
    no_match: [He has a short fuse.]

  - id: tone.critical_statement.angry_person.can_not_take_it
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee cannot take a joke or criticism.
    phrase: ($tone_unable | can not you) ((take | handle) (a joke | (any | a little)? criticism | being (wrong |
      corrected | challenged)) |
      (control | contain) your ($tone_anger | feelings))
    match: ["[You can't take a joke]."]
    no_match: [You can't take a dog in there.]

  - id: tone.critical_statement.you_are_whining
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.86
    measured_on: 48
    description: Calls what the addressee says whining or ranting.
    phrase:
      - $tone_you_are ($tone_fussing | crying (about | over | because | like | that) | -(are | were) (complaining |
        venting))
      - $tone_you $tone_adverb? (keep | kept | continue to? | start | started | do nothing but | (come | came | sit |
        are _?)
        _? in? (here | there) (to | and)?) _{0,2} ($tone_complaining | $tone_fuss | cry | yelling)
      - "-($modal | do | did | not) $tone_you $tone_adverb{0,2} (!(rage | bitch !about) $tone_fuss | whined | ranted |
        bitched |
        (lashed | flipped | freaked) out | threw $tone_fit | lost your (temper | cool) | cry &about)
        &(about | and | so | too | like | a lot | all | at | when | in | over | ,)"
      - all you _? (do | are doing | have done | did | can do | want to do) is? _? ($tone_shout | $tone_fuss |
        $tone_complaining | complain)
      - you _{0,3} (interested in | here for | busy | rather be | doing (a lot of | nothing but) | (time | energy | day |
        life))
        _{0,2} ($tone_complaining | $tone_shouting)
    match: ["[You're just ranting] now.", "[You only came here to moan].", "[You whinge] about everything.",
      "[All you do is moan].", "[You spend your time griping]."]
    no_match: [They keep whining., You would be crying about it too.]

  - id: tone.critical_statement.overreacting.out_of_proportion
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 1.00
    measured_on: 18
    description: Says that the addressee's reaction is out of proportion.
    phrase:
      - ($tone_you_are | (your | you) $tone_adverb?) (overreacted | overreacting | blowing _{1,3} out of proportion |
        making _? $tone_article (big | huge)? (fuss | scene | big deal |
        mountain out of))
      - (you _{0,5} | got | has) &your $tone_knickers
    match: ["[You're making such a fuss].", "[You got your knickers in a twist]."]
    no_match: [You aren't overreacting., She is making a scene.]

  - id: tone.critical_statement.overreacting.takes_it_personally
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.94
    measured_on: 16
    description: Says that the addressee takes things too much to heart.
    phrase:
      - $tone_you ($tone_filler | may | might | to){0,4} have? (take | taking | took | taken) _{1,7} (personally | (too
          | to | so) seriously | (too | very) personal)
      - $tone_you $tone_filler{0,4} (making | made | make) (it | this | things) personal
    unless: if you | $modal you
    match: ["I think [you are taking this way too personally].", "[You made it personal]."]
    no_match: [You take the job seriously.]

  - id: tone.critical_statement.your_outburst.named
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.88
    measured_on: 43
    description: Refers to the addressee's words as an outburst.
    phrase:
      - "-(is | was) your !(own | $determiner | $other_person) _{0,2} $tone_outburst"
      - (nice | cute | lovely | thanks for the | (what | quite) (a | the) | just another) _? (rant | tirade | tantrum |
        meltdown | diatribe | outburst | hissy fit)
      - -(for | my | in) (all that | this | such) _? (whining | whinging | whingeing | bitching | moaning | butthurt |
        histrionics | pearl clutching | rant | tirade | diatribe | tantrum) !(noise | sound)
    unless: (sorry | my | his | her) _{0,4} $tone_outburst
    match: ["Nobody read [your little tirade].", "[Nice rant].", "[Such tedious whinging]."]
    no_match: [Sorry about this rant., "Is your engine whining?"]

  - id: tone.critical_statement.your_outburst.emotional_message
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 1.00
    measured_on: 9
    description: Calls the addressee's message angry or emotional.
    phrase:
      - your $tone_degree? ($tone_touchy | angry | bitter | emotional | defensive | emotion charged) (,? _)? $tone_message
      - (this | that | it | yours) $tone_is $tone_filler* like? (a | an | the only) $tone_degree? ($tone_touchy | angry |
        bitter | emotional | defensive) _? $tone_utterance
    match: ["I skipped [your whiny email].", "[That's just an emotional argument]."]
    no_match: [Your emotional support dog is lovely.]

  - id: tone.critical_statement.your_outburst.so_much_anger
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.80
    measured_on: 5
    description: Exclaims at the amount of anger in a message.
    phrase: (^ $tone_opener* | that is | i sense) [(so (much | many) | such | what | a lot of | lots of) (pent up)? (anger |
      rage | butthurt | bitterness | hostility | vitriol | salt | emotions)] (<end> | in (this | your | one | you) | here)
    match: ["Wow, [so much anger]."]
    no_match: [So much anger went into that war.]

  - id: tone.critical_statement.ruled_by_emotion.clouded
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.81
    measured_on: 16
    description: Says that feelings, not reasons, drive the addressee.
    phrase:
      - your ($tone_anger | feelings | frustration) _{0,2} (showing | clouding | clouds | blinding | blinds | caused you |
        has you | (get | gets | getting | got) (the better | the best | in the way))
      - (letting | let) (your ($tone_anger | feelings) | emotion | emotions) (and _)? (cloud | get | blind | rule |
        control | dictate | run | override | take over)
      - (you | your _? $tone_message) _{0,5} (arguing | thinking | speaking | reacting | acting | based | driven |
        blinded | ruled | fueled | consumed | full | filled | motivated) _? (from | with | on | by | of) (your | pure)?
        ($tone_anger | bitterness | feelings | hatred)
      - your _? (argument | arguments | position | view | rebuttal | reasoning) _? (is | are | rests | relies) _{0,3}
        (emotional | emotion | emotions)
      - (your | you _{0,3} have (a | an)) _? emotional (involvement | investment | state | appeal | appeals |
        attachment | stake)
    match: ["[Your anger is clouding] things.", "You [let your temper rule] you.", "[You're blinded by rage].",
      "[Your argument is pure emotion].", "Set aside [your emotional attachment]."]
    no_match: [Your feelings matter., You aren't driven by anger.]

  - id: tone.critical_statement.ruled_by_emotion.hurt_feelings
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.85
    measured_on: 13
    description: Belittles the addressee's feelings.
    phrase:
      - your (delicate | sensitive | precious | fragile | tender | little | poor | special) _? $tone_hurt_feelings
      - (your | (someone | somebody) 's) $tone_hurt_feelings _{0,2} (hurt | irrelevant | offended | wrong)
      - (not (care | give a _) about | trump | trumps) your $tone_hurt_feelings
    match: ["Mind [your precious feelings].", "Aw, [your feelings got hurt].",
      "Science does[n't care about your feelings]."]
    no_match: [I care about your feelings.]

  - id: tone.critical_statement.someone_is_upset.unnamed
    label: CRITICAL_STATEMENT
    certainty: possible
    precision: 0.64
    measured_on: 14
    description: Mocks the addressee's feelings without naming them, as in "someone's cranky".
    phrase:
      - (^ $tone_opener* | (looks | sounds | seems) like | i think | i see) [(someone | somebody) still?
        ('s | is | got | sounds | seems) $tone_filler* $tone_feeling] &$tone_rest
      - (someone | somebody | who) ('s | has | got | is | had)* ($tone_knickers | (his | her | their) _? feelings hurt |
        needs (a (nap | hug | time out | diaper | snickers) | to $tone_calm_down) | woke up on the wrong side)
    match: ["Ooh, [somebody's cranky].", "[Someone needs a nap]."]
    no_match: ["If someone is angry, listen."]

  - id: tone.critical_statement.someone_is_upset.struck_a_nerve
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.89
    measured_on: 9
    description: Says that the addressee has been stung.
    phrase: (((i | that | this | someone) _{0,3} | ^) (hit | struck | touched) a _? nerve | (ruffled | rustled) your _?
      (feathers | jimmies) | got your goat | (touchy | sore | sensitive) (subject | topic | spot) for you)
    unless: did _? (hit | strike | touch)
    match: ["Clearly [I touched a nerve]."]
    no_match: [The drill hit a nerve.]

  - id: tone.critical_statement.tone_hurts_case.achieves_nothing
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.90
    measured_on: 20
    description: Says that an angry or rude tone will achieve nothing, or will weaken the addressee's case.
    phrase:
      - $tone_misconduct (!(that | who | whatever) _){0,6} ($tone_does_not $tone_achieve | $tone_weakens | (only | just)
        makes |
        will get) _? (you | yourself | your | it | anything | anyone | people | much | the (fact | facts | truth))
      - you _? (will | are | do | can) (not | never) (going to)? $tone_achieve _{0,16} (by | with | when you | if you)
        (are | act | keep | all | $determiner)* (!attitude $tone_misconduct | $tone_rude | $tone_touchy | $tone_shout)
      - (weakened | undermined | overshadowed | lost | ruined | spoiled | hurt | drowned out | let down) (by | in | with)
        _{0,2} $tone_misconduct
    unless:
      - $tone_insulted
      - (his | her | their | my) _? $tone_misconduct
    match: ["[Shouting won't help your] case.",
      "[You won't persuade anyone by sulking].", "A fair point, [undermined by your tone]."]
    no_match: [Shouting won't help his case., Insulting me won't help your case.]

  - id: tone.critical_statement.tone_is_no_argument.whining_about
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.78
    measured_on: 9
    description: Opens by calling what was said whining or getting upset, and then passes a verdict on it.
    phrase: ^^ $tone_opener* [($tone_fussing | $tone_shouting | crying | (getting | being)
      $tone_degree* (_ and)? $tone_feeling)
      (about | on | over)] _{1,8} (is | does | will | just | only)
    match: ["[Moaning about] the rules is cheap."]
    no_match: [Moaning about the rules took up their evening.]

  - id: tone.critical_statement.tone_is_no_argument.proves_defeat
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 1.00
    measured_on: 5
    description: Treats the addressee's tone as proof against them.
    phrase: $tone_misconduct _{0,4} (means | shows | proves | suggests | tells me | is a sign | speaks to) _{0,3}
      (you | your | my point)
    unless: $tone_insulted
    match: ["The [swearing shows you] have no case."]
    no_match: [His ranting shows he has no case.]

  - id: tone.critical_statement.tone_is_no_argument.is_pointless
    label: CRITICAL_STATEMENT
    certainty: likely
    precision: 0.79
    measured_on: 14
    description: Passes a verdict on ranting or name-calling, with no word of whose it is.
    phrase:
      - -(are | am) ($tone_outburst | $tone_fussing | $tone_abuse) _{0,4} (is | are | was) $tone_degree? (not (much of)?
          (an argument | a response | helping | helpful | productive | constructive | necessary | needed) |
          counterproductive | pointless | unnecessary | unhelpful | uncalled for)
      - ^^ $tone_opener* [!ad (name calling | namecalling | $tone_attacks attacks?) (and _{1,2})? (will | do | does |
          get | are | is)] !(when | a? (fallacy | fallacies))
    unless:
      - $tone_insulted
      - (his | her | their | my) _? $tone_misconduct
    match: ["[Ranting is not an argument].", "[Insults get] you nowhere."]
    no_match: [My ranting is pointless.]
