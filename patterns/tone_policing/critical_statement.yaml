version: 1
rules:
  - id: tone.critical_statement.you_are_upset
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or oversensitive, in place of an answer.
    phrase:
      - $tone_you_are $tone_feeling
      - ^ $tone_opener* [(you | your) $tone_filler{1,4} $tone_feeling] &$tone_rest
      - ^ $tone_opener* [your $tone_feeling] (<end> | because | that)
      - $tone_you_are (a | an | such a | one) $tone_degree? ($tone_touchy | angry | bitter)
      - how $tone_degree? $tone_feeling you (are | sound | seem | get | got)
    match: ["Wow, [you're getting awfully defensive].", "[ur so touchy] lol", "[YOU SOUND BITTER]", "[You just mad] because we won."]
    no_match: [You are sensitive to pollen., You're not angry., You're mad if you buy it., Your emotional health matters.,
      I'm sorry you're upset., He is so whiny.]
  - id: tone.critical_statement.you_are_whining
    label: CRITICAL_STATEMENT
    description: Calls what the addressee says whining, ranting or overreacting.
    phrase:
      - $tone_you_are ($tone_fussing | crying (about | over | because | like))
      - $tone_you $tone_adverb? (keep | kept | continue to | do nothing but) on? ($tone_fussing | $tone_fuss | crying)
      - ^ $tone_opener* [$tone_you $tone_adverb? ($tone_fuss | overreacted | cry)] (about | and | so | too | like | a lot | all)
      - ^ $tone_opener* [(your | you) $tone_adverb? (overreacting | over reacting | overreacted)]
      - all you (do | are doing | have done | did | can do) is ($tone_fuss | $tone_fussing | cry | complain | complaining)
      - you are _? doing (a lot of | nothing but) ($tone_fussing | complaining)
      - the more you ($tone_fuss | $tone_shout)
      - $tone_you_are (taking (this | it | things) _{0,2} (personally | too seriously) | blowing _{1,3} out of proportion)
      - $tone_you_are making (a | such a) (big | huge)? (fuss | scene | big deal | mountain out of)
      - $tone_you (have | got)? $tone_knickers
    match: ["[You're just ranting] now.", "[All you do is moan].", "I think [you are taking this way too personally]."]
    no_match: [They keep whining., You aren't overreacting., You would be crying about it too.]
  - id: tone.critical_statement.upset_at_a_distance
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or whining, in place of an answer.
    tree:
      - verb: (are | were | seem | sound | being | getting)
        verb > who: you:nsubj
        verb > feeling: $tone_feeling:acomp
      - verb: (are | were | seem | sound | being | getting)
        verb > who: you:nsubj
        verb > first: _:acomp
        first > feeling: $tone_feeling:conj
      - verb: $tone_fussing/VBG
        verb > who: you:nsubj
    when: you (are | were | seem | sound | ,) ~{1,10} ($tone_feeling | $tone_fussing)
    unless: [$tone_you_are ($tone_feeling | $tone_fussing), (if | when | why | are) you]
    match: ["[You are, as everyone here can see, hysterical].", "[You sound tired and bitter]."]
    no_match: [You are right and they are bitter., "You are, as far as I can see, not angry."]
  - id: tone.critical_statement.your_outburst
    label: CRITICAL_STATEMENT
    description: Refers to the addressee's words as an outburst.
    phrase:
      - your !(own | $determiner | $other_person) _? $tone_outburst
      - your $tone_degree? ($tone_touchy | angry | bitter | emotional | defensive) (_ | , _)? $tone_message
      - your (delicate | sensitive | precious | fragile | tender) little? (sensibilities | feelings | feels | nature)
      - your ($tone_anger | feelings) (is | are) _? (showing | clouding | blinding | getting (the better | the best | in the way))
      - (letting | let) your $tone_anger (cloud | get | blind | rule | control)
      - you _? have (some | serious | real | major)* (anger (management)? (issues | problems) | a chip on your shoulder)
      - you _? have (so much | a lot of) (anger | rage | pent up)
    match: ["Nobody read [your little tirade].", "[Your anger is clouding] things.", "[You have serious anger issues]."]
    no_match: [Sorry about my rant., Your emotional support dog is lovely., Is your dog's whining new?]
  - id: tone.critical_statement.someone_is_upset
    label: CRITICAL_STATEMENT
    description: Mocks the addressee's feelings by speaking of them as "someone".
    phrase:
      - (^ $tone_opener* | (looks | sounds | seems) like | i think | i see) [(someone | somebody) ('s | is | got | sounds | seems) $tone_filler* $tone_feeling]
      - (someone | somebody) ('s | has | got | is)* $tone_knickers
      - (i | looks like i | that) _? (hit | struck | touched) a raw? nerve
    match: ["Ooh, [somebody's cranky].", "Guess [I struck a nerve]."]
    no_match: ["If someone is angry, listen."]
  - id: tone.critical_statement.tone_hurts_case
    label: CRITICAL_STATEMENT
    description: Says that the addressee's tone weakens their case.
    phrase:
      - ($tone_delivery | $tone_outburst | $tone_abuse | $tone_fussing | $tone_anger | (being | getting | acting) $tone_degree* $tone_bad)
        _{0,5} ((does | do | will | is | are) not _{0,3} (help | helping | strengthen | make | win | do | doing | get) | undermines |
        undermine | weakens | hurts | discredits | detracts from | only makes) _? (your (case | cause | point | argument | position | credibility) |
        you (right | correct | anywhere | any | look | sound | seem))
      - (weakened | undermined | overshadowed | lost | drowned out | let down) (by | in) (your | the) _? (tone | attitude | $tone_outburst)
    match: ["[Shouting won't make you right].", "A fair point, [undermined by your tone]."]
    no_match: [Shouting won't help his case.]
  - id: tone.critical_statement.you_are_rude
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Says that the addressee is rude, hostile or condescending.
    phrase:
      - $tone_you_are (a | an | such a | one)? (_ (and | ,))? $tone_degree* $tone_rude
      - $tone_you $tone_adverb? (are | were) $tone_adverb? (being | getting | acting) $tone_degree* $tone_harsh
      - ^ $tone_opener* [(your | you) $tone_filler{1,4} $tone_rude] &$tone_rest
      - $tone_you $tone_adverb? (get | act | (have | want | choose | chose | decided | continue) to (be | get)) $tone_degree* $tone_rude
      - how $tone_degree? $tone_rude you (are | were | sound | seem | come)
      - (makes | make | made) you (sound | seem | look | come (off | across)) (as | like)? a? $tone_degree* ($tone_rude | $tone_feeling)
      - $tone_you (are | just | keep | trying to)* $tone_rudely
      - $tone_you_are ($tone_shouting | talking down | condescending) (at | to) (me | us)
      - ^ [you _? (condescending | patronizing | patronising | butthurt | whiny)] _{1,2} <end>
      - $tone_you_are (a | an | such a | the) _{0,2} $tone_crybaby
    match: ["[You're being needlessly snarky].", "That [makes you sound hostile]."]
    no_match: [I don't think you're rude., They say you're rude., You are an engineer and he is rude.]
  - id: tone.critical_statement.your_tone
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Criticises the tone of the addressee's message.
    phrase:
      - your (_ ,?)? $tone_rude (,? _)? $tone_message
      - your _? $tone_harsh (tone | attitude | language | manner)
      - your _? (tone | rudeness | condescension | hostility | vitriol | snark | snarkiness | smugness | incivility | nastiness) !(deaf | policing)
      - (your _? | that | this) $tone_message _? $tone_is $tone_filler* ($tone_rude | $tone_touchy)
      - your (shitty | bad | poor | crappy | awful | terrible) attitude
      - your attitude _? (is | was | sucks | stinks | needs)
      - (tone | $tone_rude nature) (of | in) your _? $tone_message
      - (the | that | this) ($tone_rude | whiny | angry) (tone | attitude)
      - (that | this) (is | was) $tone_degree* (uncalled for | a personal attack)
    tree:
      - verb: (is | are | was | were | seems | seem | sounds | sounded | comes | came | reads)
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb > quality: ($tone_rude | $tone_touchy | angry | emotional):acomp
      - verb: (is | are | was | were | seems | seem | sounds | sounded | comes | came | reads)
        verb > subject: $tone_message:nsubj
        subject > owner: your:poss
        verb > first: _:acomp
        first > quality: ($tone_rude | $tone_touchy | angry | emotional):conj
    match: ["Spare us [your snide remarks].", "[Your answer to the volunteers who wrote the guide was very hostile].",
      "[Your last email was long and condescending]."]
    no_match: [Your reply was not rude., Your reply to the rude customer was fine., His tone is hostile.]
