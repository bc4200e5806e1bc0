# Statements that blame the addressee's feelings. Those about manners are in critical_statement_manner.yaml.
version: 1
rules:
  - id: tone.critical_statement.you_are_upset
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or oversensitive, in place of an answer.
    phrase:
      - $tone_you_are $tone_feeling
      - $tone_you_are (!$tone_not_a_modifier _ (and | ,)? | _ _? and) $tone_filler{0,2} $tone_feeling &$tone_rest
      - $tone_you_are , _{1,6} , $tone_filler* $tone_feeling
      - ^ [you (, _){0,3} ,? and _{1,2} (are | seem | sound) $tone_filler* $tone_feeling]
      - $tone_you $tone_adverb{0,2} (get | must be) $tone_degree* ($tone_touchy | $tone_degree $tone_upset | defensive |
        emotional)
      - how $tone_degree? $tone_feeling you (are !going | sound | seem | get | got)
    match: ["Wow, [you're getting awfully defensive].", "[You are comically bitter].",
      "[You are, frankly, being hysterical].", "[You and Sam seem worked up].", "[You always get so angry].",
      "Listen to [how shrill you sound]."]
    no_match: [You are sensitive to pollen., You're not angry., You're mad if you buy it., I'm sorry you're upset.,
      He is so whiny.]

  - id: tone.critical_statement.upset_in_shorthand
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or oversensitive, with the verb or the subject left out.
    phrase:
      - ^ $tone_opener* [(you | your) $tone_filler{1,4} $tone_feeling] &$tone_rest
      - ^ $tone_opener* [your $tone_feeling] (<end> | because | that)
      - (you are | your) (to | <number>) (sensitive | emotional | touchy | defensive | angry) &$tone_rest
      - ^^ $tone_opener* [(still | getting | so | (wow | ooh | jeez | geez) ,?) $tone_degree*
        ($tone_touchy | mad | angry | bitter | defensive)] (<end> | there | about)
    match: ["[ur so touchy] lol", "[your salty] because we won", "[ur 2 emotional]", "[Getting a bit testy] there."]
    no_match: [Your emotional health matters., So angry fans left early.]

  - id: tone.critical_statement.angry_person
    label: CRITICAL_STATEMENT
    description: Describes the addressee as an angry or oversensitive kind of person.
    phrase:
      - $tone_you_are (a | an | such a | one | some | another | the (kind | type | sort) of) (_ ,? | _{1,2} and)?
        ($tone_touchy | angry | bitter | emotional) &_
      - $tone_you_sound_like _{0,2} ($tone_feeling | $tone_crybaby)
      - $tone_you $tone_adverb{0,2} (want | wanted | choose | chose | like | love |
        are (looking | determined | trying | choosing)) (for _{1,2})? to (be | get | feel) $tone_feeling
      - $tone_unable ((take | handle) (a joke | any? criticism | being (wrong | corrected | challenged)) |
        (control | contain) your ($tone_anger | feelings))
      - you _{0,3} have ((some | serious | real | major)* anger management? (issues | problems) |
        a chip on your shoulder)
      - you _{0,3} have (so much | a lot of | too much | such) _{0,3} (anger | rage | bitterness | hostility | pent up)
    match: ["[You're just another bitter] fan.", "[You sound like a petulant] teenager.",
      "[You are looking for reasons to be offended].", "[You can't take a joke].", "[You have serious anger issues].",
      "[You have so much rage] in you."]
    no_match: [You're a defensive midfielder., You can't take a dog in there.]

  - id: tone.critical_statement.you_are_whining
    label: CRITICAL_STATEMENT
    description: Calls what the addressee says whining or ranting.
    phrase:
      - $tone_you_are ($tone_fussing | crying (about | over | because | like | that) | (just | always | only)
        (complaining | venting))
      - $tone_you $tone_adverb? (keep | kept | continue to? | start | started | do nothing but | (come | came | are _?)
        in? here (to | and)?) _{0,2} ($tone_complaining | $tone_fuss)
      - "-($modal | do | did | not) $tone_you $tone_adverb{0,2} ($tone_fuss | whined | ranted | cry |
        (lashed | flipped | freaked) out | threw $tone_fit) &(about | and | so | too | like | a lot | all | at | when |
        in | over | ,)"
      - all you _? (do | are doing | have done | did | can do | want to do) is? _? ($tone_shout | $tone_fuss |
        $tone_complaining | complain)
      - you (are _? doing (a lot of | nothing but) | (spend | spent | waste | wasted) _{0,4} (time | energy | day) _?)
        $tone_complaining
      - you _{0,3} (interested in | here for | busy | rather be | (moved | gone | went | switched) _{0,4} to) _?
        ($tone_complaining | $tone_shouting)
      - the more you ($tone_fuss | !cry $tone_shout)
    match: ["[You're just ranting] now.", "[You only came here to moan].", "[You whinge] about everything.",
      "[All you do is moan].", "[You spend all your time griping].", "[You're too busy shouting] to read.",
      "[The more you yell], the less I hear."]
    no_match: [They keep whining., You would be crying about it too.]

  - id: tone.critical_statement.overreacting
    label: CRITICAL_STATEMENT
    description: Says that the addressee's reaction is out of proportion.
    phrase:
      - ^ $tone_opener* [(your | you) $tone_adverb? (overreacting | over reacting | overreacted)]
      - $tone_you_are (taking (this | it | things) _{0,2} (personally | too seriously) | blowing _{1,3} out of
        proportion)
      - $tone_you_are making (a | such a) (big | huge)? (fuss | scene | big deal | mountain out of)
      - $tone_you (have | got)? $tone_knickers
      - you are _{1,7} (throwing | having) $tone_fit
    match: ["[your overreacting]", "I think [you are taking this way too personally].", "[You're making such a fuss].",
      "[You got your knickers in a twist].", "[You're over there having a meltdown]."]
    no_match: [You aren't overreacting., She is making a scene.]

  - id: tone.critical_statement.your_outburst
    label: CRITICAL_STATEMENT
    description: Refers to the addressee's words as an outburst.
    phrase:
      - "-(is | was) your !(own | $determiner | $other_person) _? $tone_outburst"
      - your $tone_degree? ($tone_touchy | angry | bitter | emotional | defensive) (,? _)? $tone_message
      - (nice | cute | lovely | thanks for the | (what | quite) (a | the)) _? (rant | tirade | tantrum | meltdown |
        diatribe | outburst | hissy fit)
      - (all that | this | such) _? (whining | whinging | whingeing | bitching | moaning | butthurt | histrionics |
        pearl clutching) !(noise | sound)
      - (^ $tone_opener* | that is | i sense) [(so much | such | a lot of | lots of) (anger | rage | butthurt |
        bitterness | hostility)]
    match: ["Nobody read [your little tirade].", "I skipped [your whiny email].", "[Nice rant].",
      "[Such tedious whinging].", "Wow, [so much anger]."]
    no_match: [Sorry about my rant., Your emotional support dog is lovely., "Is your engine whining?"]

  - id: tone.critical_statement.ruled_by_emotion
    label: CRITICAL_STATEMENT
    description: Says that feelings, not reasons, drive the addressee.
    phrase:
      - your ($tone_anger | feelings) (is | are) _? (showing | clouding | blinding |
        getting (the better | the best | in the way))
      - (letting | let) your ($tone_anger | feelings) (cloud | get | blind | rule | control | dictate | run | override |
        take over)
      - (you | your $tone_message) _{0,3} (arguing | thinking | speaking | reacting | acting | based | driven |
        blinded | ruled | fueled | consumed | full | filled) _? (from | with | on | by | of) (your | pure)?
        ($tone_anger | bitterness)
      - your (argument | arguments | position | view) _? (is | are | rests | relies) _{0,3}
        (emotional | emotion | emotions)
      - (your | you _{0,3} have (a | an)) _? emotional (involvement | investment | state | appeal | appeals |
        attachment | reaction | response | stake)
      - your ((delicate | sensitive | precious | fragile | tender) little? (sensibilities | feelings | feels | nature) |
        (feelings | feels | fee fees) _{0,2} (hurt | irrelevant))
      - (facts | reality | science | the truth) (do | does) not care about your feelings
    match: ["[Your anger is clouding] things.", "You [let your temper rule] you.", "[You're blinded by rage].",
      "[Your argument is pure emotion].", "Set aside [your emotional attachment].", "Mind [your precious feelings].",
      "[Science doesn't care about your feelings]."]
    no_match: [Your feelings matter., You aren't driven by anger.]

  - id: tone.critical_statement.someone_is_upset
    label: CRITICAL_STATEMENT
    description: Mocks the addressee's feelings without naming them, as in "someone's cranky".
    phrase:
      - (^ $tone_opener* | (looks | sounds | seems) like | i think | i see) [(someone | somebody)
        ('s | is | got | sounds | seems) $tone_filler* $tone_feeling] &$tone_rest
      - (someone | somebody | who) ('s | has | got | is)* $tone_knickers
      - (someone | somebody) (needs (a nap | a hug | a time out | to $tone_calm_down) | woke up on the wrong side |
        (got | had) (his | her | their) feelings hurt)
      - ^ $tone_opener* [found the _? ($tone_touchy | $tone_crybaby)]
      - (i | that) _? (hit | struck | touched) a raw? nerve
    match: ["Ooh, [somebody's cranky].", "[Someone has their undies in a bunch].", "[Someone needs a nap].",
      "[Found the crybaby].", "Clearly [I touched a nerve]."]
    no_match: ["If someone is angry, listen."]

  - id: tone.critical_statement.tone_hurts_case
    label: CRITICAL_STATEMENT
    description: Says that the addressee's tone weakens their case.
    phrase:
      - $tone_misconduct _{0,5} ($tone_does_not (help | helping | strengthen | make | prove | advance | further) |
        $tone_weakens) _{0,2} your _? $tone_case
      - $tone_misconduct _{0,5} ($tone_does_not (make | win | do | doing | get | getting | help | helping | earn) |
        (only | just) makes | will get) (you | it (true | so | right))
      - $tone_misconduct _{0,5} $tone_does_not ($tone_convince | solve | change (the (facts | fact | truth) | anything |
        my | anyone))
      - you _? (will | are | do | can) (not | never) (going to)? ($tone_convince | change | get | help | helping |
        make | bring) _{0,16} (by | with | when you | if you) (are | act | keep | all | such | $determiner)*
        ($tone_misconduct | $tone_rude | $tone_touchy | $tone_shout)
      - (weakened | undermined | overshadowed | lost | drowned out | let down) (by | in) (your | the) _?
        (tone | attitude | $tone_outburst)
      - the way you (talk | speak | write | come across) _{0,4} ($tone_weakens | puts | turns)
      - with (that | this | such an | your) (kind of | sort of)? attitude
    unless: $tone_insulted
    match: ["[Shouting won't help your case].", "[Whining will get you] nowhere.",
      "[Getting angry won't change anything].", "[You won't persuade anyone by sulking].",
      "A fair point, [undermined by your tone].", "[The way you write undermines] it.", "Not [with that attitude]."]
    no_match: [Shouting won't help his case., Insulting me won't help your case.]

  - id: tone.critical_statement.tone_is_no_argument
    label: CRITICAL_STATEMENT
    description: Treats the addressee's tone as proof that they have no case.
    phrase:
      - $tone_misconduct _{0,4} (means | shows | proves | suggests | tells me | is a sign) _{0,3} you _{0,2}
        (lost | no | not | nothing | run out)
      - ($tone_outburst | $tone_fussing | $tone_shouting) _{0,3} (is | are)
        (not (an argument | helping | helpful | productive) | counterproductive | pointless)
      - ($tone_abuse | $tone_rude $tone_message) (is | are) the last (refuge | resort)
      - (make | making) (a fool | fools | an ass) out? of (yourself | yourselves) _{0,3}
        ($tone_outburst | $tone_fussing)
    unless: $tone_insulted
    match: ["The [swearing shows you have no] case.", "[Ranting is not an argument].",
      "[Sarcasm is the last resort] of a loser.", "You [make a fool of yourself by ranting]."]
    no_match: [His ranting shows he has no case.]
