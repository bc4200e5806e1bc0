version: 1
rules:
  - id: tone.critical_statement.you_are_upset
    label: CRITICAL_STATEMENT
    description: Says that the addressee is angry or oversensitive, in place of an answer.
    phrase:
      - $tone_you_are $tone_feeling
      - ^ $tone_opener* [(you | your) $tone_filler{1,4} $tone_feeling] &$tone_rest
      - ^ $tone_opener* [your $tone_feeling] (<end> | because | that)
      - $tone_you_are (a | an | such a | one | some | another | the (kind | type | sort) of) (_ ,?)? ($tone_touchy | angry | bitter | emotional) &_
      - how $tone_degree? $tone_feeling you (are !going | sound | seem | get | got)
      - $tone_you $tone_adverb{0,2} (want | wanted | choose | chose | like | love | are (looking | determined | trying | choosing)) (for _{1,2})? to (be | get | feel) $tone_feeling
      - $tone_you $tone_adverb{0,2} (get | must be | must get) $tone_degree* ($tone_touchy | $tone_degree $tone_upset | defensive | emotional)
      - $tone_you $tone_adverb{0,2} (sound | seem | come (off | across)) (like | as) (a | an | some) _{0,2} ($tone_feeling | $tone_crybaby)
      - ^^ $tone_opener* [(still | getting | so | such | (wow | ooh | jeez | geez) ,?) $tone_degree* ($tone_touchy | mad | angry | bitter | defensive)] (<end> | there | about | are not)
      - $tone_you $tone_adverb{0,2} (can not | are unable to) (take | handle) (a joke | any? criticism | being (wrong | corrected | challenged))
      - $tone_you $tone_adverb{0,2} (can not | are unable to | fail to) (control | contain) your ($tone_anger | feelings)
      - $tone_you_are (!$tone_not_a_modifier _ (and | ,)? | _ _? and) $tone_filler{0,2} $tone_feeling &$tone_rest
      - ^ [you (, _){0,3} ,? and _{1,2} (are | seem | sound) $tone_filler* $tone_feeling]
      - $tone_you_are (a | an) _{1,2} and ($tone_touchy | angry | bitter | emotional) &_
      - (you are | your) (to | <number>) (sensitive | emotional | touchy | defensive | angry) &$tone_rest
      - $tone_you (are | sound | seem) , _{1,6} , $tone_filler* $tone_feeling
    match: ["Wow, [you're getting awfully defensive].", "[ur so touchy] lol", "[YOU SOUND BITTER]", "[You just mad] because we won."]
    no_match: [You are sensitive to pollen., You're not angry., You're mad if you buy it., Your emotional health matters.,
      I'm sorry you're upset., He is so whiny.]
  - id: tone.critical_statement.you_are_whining
    label: CRITICAL_STATEMENT
    description: Calls what the addressee says whining, ranting or overreacting.
    phrase:
      - $tone_you_are ($tone_fussing | crying (about | over | because | like | that) | (just | always | only) complaining | just venting)
      - $tone_you $tone_adverb? (keep | kept | continue to? | start | started | do nothing but | (come | came | are _?) (in? here) (to | and)?) on? _?
        ($tone_fussing | $tone_fuss | crying | complaining)
      - -($modal | do | did | not) $tone_you $tone_adverb{0,2} ($tone_fuss | whined | ranted | cry | (lashed | flipped | freaked) out | threw $tone_fit) &(about | and | so | too | like | a lot | all | at | when | in | over | ,)
      - ^ $tone_opener* [(your | you) $tone_adverb? (overreacting | over reacting | overreacted)]
      - all you _? (do | are doing | have done | did | can do | want to do) is? _? ($tone_shout | $tone_fuss | $tone_fussing | cry | complain | complaining)
      - you are _? doing (a lot of | nothing but) ($tone_fussing | complaining)
      - the more you ($tone_fuss | !cry $tone_shout)
      - you (spend | spent | waste | wasted) _{0,4} (time | energy | day) _? ($tone_fussing | complaining | crying)
      - $tone_you_are (taking (this | it | things) _{0,2} (personally | too seriously) | blowing _{1,3} out of proportion)
      - $tone_you_are making (a | such a) (big | huge)? (fuss | scene | big deal | mountain out of)
      - $tone_you (have | got)? $tone_knickers
      - you _{0,3} (interested in | here for | busy | content with | rather be | (moved | gone | went | switched) _{0,4} to) _? ($tone_fussing | $tone_shouting | complaining)
      - you are _{1,7} (throwing | having) $tone_fit
    match: ["[You're just ranting] now.", "[All you do is moan].", "I think [you are taking this way too personally]."]
    no_match: [They keep whining., You aren't overreacting., You would be crying about it too.]
  - id: tone.critical_statement.your_outburst
    label: CRITICAL_STATEMENT
    description: Refers to the addressee's words as an outburst.
    phrase:
      - -(is | was) your !(own | $determiner | $other_person) _? $tone_outburst
      - your $tone_degree? ($tone_touchy | angry | bitter | emotional | defensive) (_ | , _)? $tone_message
      - your (delicate | sensitive | precious | fragile | tender) little? (sensibilities | feelings | feels | nature)
      - your ($tone_anger | feelings) (is | are) _? (showing | clouding | blinding | getting (the better | the best | in the way))
      - (letting | let) your ($tone_anger | feelings) (cloud | get | blind | rule | control | dictate | run | override | take over)
      - you _? have (some | serious | real | major)* (anger (management)? (issues | problems) | a chip on your shoulder)
      - you _{0,3} have (so much | a lot of | too much | such) _{0,3} (anger | rage | bitterness | hostility | pent up)
      - (nice | cute | lovely | thanks for the | what a | quite the | quite a) _? (rant | tirade | tantrum | meltdown | diatribe | outburst | hissy fit)
      - (all (this | that) | this | such) _? (whining | whinging | whingeing | bitching | moaning | butthurt | histrionics | pearl clutching) !(noise | sound)
      - (^ $tone_opener* | that is | i sense) [(so much | such | a lot of | lots of) (anger | rage | salt | butthurt | bitterness | hostility)]
      - your (feelings | feels | fee fees) (are | got | were | get)? _? (hurt | irrelevant)
      - (facts | reality | science | the truth) (do | does) not care about your feelings
      - (you | your $tone_message) _{0,3} (arguing | thinking | speaking | reacting | acting | based | driven | blinded | ruled | fueled | consumed | full | filled)
        _? (from | with | on | by | out | of) of? (your | pure)? ($tone_anger | bitterness)
      - (your _? | you _{0,3} have (a | an) _?) emotional (involvement | investment | state | appeal | appeals | outburst | attachment | reaction | response | stake)
      - your (argument | arguments | position | view) _? (is | are | rests | relies) _{0,3} (emotional | emotion | emotions)
    match: ["Nobody read [your little tirade].", "[Your anger is clouding] things.", "[You have serious anger issues]."]
    no_match: [Sorry about my rant., Your emotional support dog is lovely., Is your dog's whining new?]
  - id: tone.critical_statement.someone_is_upset
    label: CRITICAL_STATEMENT
    description: Mocks the addressee's feelings by speaking of them as "someone".
    phrase:
      - (^ $tone_opener* | (looks | sounds | seems) like | i think | i see) [(someone | somebody) ('s | is | got | sounds | seems) $tone_filler* $tone_feeling] &$tone_rest
      - (someone | somebody | who) ('s | has | got | is)* $tone_knickers
      - (someone | somebody) (needs (a nap | a hug | a time out | to $tone_calm_down) | woke up on the wrong side | (got | had) (his | her | their) feelings hurt)
      - ^ $tone_opener* [found the _? ($tone_touchy | $tone_crybaby)]
      - (i | looks like i | that) _? (hit | struck | touched) a raw? nerve
    match: ["Ooh, [somebody's cranky].", "Guess [I struck a nerve]."]
    no_match: ["If someone is angry, listen."]
  - id: tone.critical_statement.tone_hurts_case
    label: CRITICAL_STATEMENT
    description: Says that the addressee's tone weakens their case.
    phrase:
      - $tone_misconduct _{0,5} ($tone_does_not (help | helping | strengthen | make | prove | advance | further) | undermines | undermine |
        weakens | hurts | hurt | hurting | discredits | invalidates | detracts from | takes away from | does nothing for) _{0,2} your
        _? (case | cause | point | points | argument | arguments | position | credibility | message)
      - $tone_misconduct _{0,5} ($tone_does_not (make | win | do | doing | get | getting | help | helping | earn) | (only | just) makes | will get) (you | it true | it so | it right)
      - $tone_misconduct _{0,5} $tone_does_not (convince | convincing | persuade | win | winning | change (the (facts | fact | truth) | anything | my | anyone) | solve)
      - $tone_misconduct _{0,4} (means | shows | proves | suggests | tells me | is a sign) _{0,3} you _{0,2} (lost | no | not | nothing | run out)
      - ($tone_outburst | $tone_fussing | $tone_shouting) _{0,3} (is | are) (not (an argument | helping | helpful | productive) | counterproductive | pointless)
      - the way you (talk | speak | write | come across) _{0,4} (hurt | hurts | undermines | puts | turns)
      - with (that | this | such an | your) (kind of | sort of)? attitude
      - (weakened | undermined | overshadowed | lost | drowned out | let down) (by | in) (your | the) _? (tone | attitude | $tone_outburst)
      - you _? (will | are | do | can) (not | never) (going to)? (win | convince | persuade | change | get | help | helping | make | bring) _{0,16}
        (by | with | when you | if you) (are | act | keep | the | that | this | all | such)* ($tone_misconduct | $tone_rude | $tone_touchy | $tone_shout)
      - (make | making) (a fool | fools | an ass) (out)? of (yourself | yourselves) _{0,3} ($tone_outburst | $tone_fussing)
      - ($tone_abuse | $tone_rude $tone_message) (is | are) the last (refuge | resort)
    match: ["[Shouting won't help your case].", "A fair point, [undermined by your tone]."]
    no_match: [Shouting won't help his case., Tone marks won't display.]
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
      - $tone_you_are _{0,3} $tone_crybaby
      - $tone_you_are _ (, _){1,3} ,? and? $tone_rude
      - $tone_you $tone_adverb? (keep | kept | started | insist on) (being | acting | getting) $tone_degree* $tone_bad
      - $tone_unable _{0,4} ($tone_civil | rational | adult | mature) _? ($tone_discussion | <end>)
      - $tone_unable _{1,6} $tone_civilly
      - $tone_you _{0,4} (resort | resorted | resorting | stoop | stooped | turn) to _{0,2} ($tone_abuse | $tone_rude)
      - $tone_you _{0,2} (have | got) (an | a _ | such an | quite the | a _ _) attitude &$tone_rest
      - ^ [you _{0,2} (crybaby | crybabies | cry baby | whiner | whiners)] <end>
      - $tone_you_are !$tone_not_a_modifier _ $tone_rude &$tone_rest
      - $tone_you $tone_adverb{0,2} (sound | seem | come (off | across)) (like | as) (a | an | some) _{0,2} $tone_rude
      - $tone_you (are | were) $tone_adverb{0,2} not being $tone_degree* ($tone_civil | nice)
      - $tone_you _{0,3} (reply | replied | respond | responded | answer | answered | come | came | start | started) _{0,3} with _? $tone_abuse
      - $tone_you (are | sound | seem) , _{1,6} , $tone_filler* $tone_rude
      - it is (not what you _ ,? (it is | but)) (how | the way) you
    match: ["[You're being needlessly snarky].", "That [makes you sound hostile]."]
    no_match: [I don't think you're rude., They say you're rude., You are an engineer and he is rude.]
  - id: tone.critical_statement.your_tone
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Criticises the tone of the addressee's message.
    phrase:
      - your (_ ,?)? $tone_rude (,? _){0,2} ($tone_message | approach)
      - your _? (anger | rage | outrage | temper | tears) &($tone_rest | is | was)
      - your _? $tone_harsh (tone | attitude | language | manner)
      - your _? ($tone_voice | rudeness | condescension | hostility | vitriol | snark | snarkiness | smugness | incivility | nastiness)
      - (your _? | that | this) $tone_message _? $tone_is $tone_filler* !triggered $tone_quality
      - your (shit | shitty | bad | poor | crappy | awful | terrible | piss poor) attitude
      - your attitude &(_? (is | was | sucks | stinks | needs) | <end>)
      - (tone | $tone_rude nature) (of | in) your _{0,3} $tone_message
      - (the | that | this | such a) $tone_degree? ($tone_rude | whiny | angry | abusive) (tone | attitude)
      - (the | this | that) tone _? (is | was) not? $tone_degree* ($tone_bad | $tone_civil | acceptable | appropriate | helpful | unacceptable | inappropriate | unnecessary)
      - (that | this) (is | was) $tone_degree* (uncalled for | a personal attack)
      - your _ ,? _ ,? _? ($tone_voice | condescension)
      - your $tone_degree? (condescending | patronizing | patronising | snarky | snide | smug | passive aggressive)
      - (tone | attitude) (you (are using | use | used | took | take | have taken | are taking) | from you | aside)
      - (that | this) (is | was | seems | sounds) like? (a | an) $tone_degree* $tone_rude _? ($tone_message | thing to say | way to)
      - (that | this) is no way to (talk | speak | ask)
    match: ["Spare us [your snide remarks].", "[Your email was very hostile]."]
    no_match: [Your reply was not rude., Your reply to the rude customer was fine., His tone is hostile.]
  - id: tone.critical_statement.rude_manner
    label: CRITICAL_STATEMENT
    certainty: possible
    description: Names a rude tone in a sentence about the addressee.
    phrase: $tone_rude ,? _? (tone | attitude) | -not in a _{0,2} $tone_rude (way | manner)
    when: you | your
    unless: ["(i | my | his | her | their | he | she | they | people | someone | everyone) _{0,7} $tone_rude", "(tone | attitude) _{0,2} i"]
    match: ["You kept up a [sneering tone] throughout."]
    no_match: [You know I never use a sneering tone., Did you hear his hostile tone?]
