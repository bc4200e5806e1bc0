version: 1
rules:
  - id: tone.suggestion.should_calm_down
    label: SUGGESTION
    description: Advises the addressee to calm down or to stop whining.
    phrase:
      - $tone_should ($tone_calm_down | (relax | chill) &$tone_rest | tone it down | get over it | get some perspective)
      - $tone_should ((stop | quit) ($tone_fussing | crying | complaining) | (stop (being | getting) | be less | not (be | get)) $tone_degree* $tone_feeling | stop taking _{1,3} personally)
      - $tone_should (watch | mind | check | change | work on | control | fix | adjust | drop | lose) (your | the) ($tone_delivery | anger | temper | emotions)
      - (why do not | can | could | would | will) you (please | just)* ($tone_calm_down | relax | chill | stop $tone_fussing)
      - before you (start | go | get | begin | come here) (on | off | all | so | a)* ($tone_fussing | $tone_feeling | rant)
      - you _{0,2} (need | could use) (anger management | a chill pill | a? thicker skin)
      - before you (get | start getting) $tone_degree* ($tone_feeling | $tone_knickers)
      - you (would | will | might) (be | seem | sound) _{0,4} less $tone_feeling
    match: ["[You really need to chill out].", "Read it [before you start ranting]."]
    no_match: [They need to calm down., Nobody said you need to calm down.]
  - id: tone.suggestion.no_need_to_get_upset
    label: SUGGESTION
    description: Says that the addressee's feelings are uncalled for.
    phrase:
      - $tone_no_need (for you)? (to | in)? (be | get | getting | being | act) (as | $tone_degree)* ($tone_feeling | $tone_knickers)
      - $tone_no_need (for you)? to ($tone_fuss | $tone_shout | take it personally)
      - no need for (all | the | such | a | this | that)* ($tone_outburst | $tone_anger | drama)
    unless: (i | he | she | they | we) (have | has | had | see | saw) no
    match: ["[No need to get huffy].", "[You don't have to shout]."]
    no_match: [She had no reason to be upset., No need to get up.]
  - id: tone.suggestion.say_it_nicely
    label: SUGGESTION
    description: Makes a hearing depend on nicer delivery.
    phrase:
      - if you (had | would | could | just | only | tried)* $tone_speak _{0,4} $tone_degree* $tone_civilly
      - if you (were | are | could be | can be | would be) $tone_degree* (nicer | politer | calmer | more $tone_civil | polite | civil | less $tone_bad)
      - if you (were | did) not ((be | $tone_filler){1,3} (a | such a)? $tone_bad | $tone_filler* ($tone_rude | $tone_fuss | $tone_fussing | $tone_shout | $tone_shouting))
      - if you (can not | are not able to | are unable to) (be | stay | remain | keep _{1,2} | have a) $tone_civil
      - if you (can not | are not able to | are unable to) _{1,8} $tone_civilly
      - if you (could | would)? (stopped | stop | quit | dropped | drop | lost | (tone | toned) down | cut | (take | took) a break from) (the | your | being | so)*
        ($tone_fussing | $tone_abuse | $tone_bad | attitude)
      - if you (want | wish | expect | would like) _{0,4} (taken seriously | listen | $tone_civil $tone_discussion | to convince | help | answer | answers) ~{0,6}
        (do not | stop | try | drop | lose | be | avoid | should) _{0,4} ($tone_bad | $tone_civil | $tone_misconduct)
      - you (would | will | might) _{0,2} (get | have | be | find) (more | better | further | farther | a better | taken) _{0,5} (with | without | by | if you) _{0,3}
        ($tone_misconduct | $tone_civil | $tone_civilly | $tone_rude)
      - (if | when | once | until) you (have | can)? (calm | calmed | cool | cooled) (down | off)
      - (catch | attract | get) more (flies | bees) with honey
      - (if | when | once) you _{0,2} (decide | want | care | are ready | are willing | are able | can | learn) (how? to)? (have | hold) a _? ($tone_civil | adult | rational | grown up | mature) _? $tone_discussion
      - (when | once | until) you (can | learn to | are ready to | are willing to) (be $tone_degree* $tone_civil | $tone_speak _{0,4} $tone_civilly)
      - (when | once) you are (done | finished) ($tone_fussing | $tone_shouting | crying | being $tone_bad)
      - (do not be | stop being) $tone_degree* $tone_bad if you (want | expect)
      - if you (are going to | want to | keep | continue to | insist on) (be | being | get | getting | act | acting)? $tone_degree* ($tone_bad | $tone_fuss | $tone_fussing | cry about) ~{0,8} ($tone_refuse | go | do it | then do not)
      - your (point | points | $tone_message) (would | might | will) _{1,6} (if (it | they) (were | was) (less | not so) $tone_bad | without (the | all the) $tone_misconduct)
    tree:
      verb: $tone_speak:advcl
      verb > if: if:mark
      verb > who: you:nsubj
      verb > how: $tone_civilly:advmod
    ignore: [addressee]
    match: ["I might agree [if you put it less aggressively].", "Come back [when you have calmed down].",
      "We would help [if you, just for once, asked the people here politely]."]
    no_match: [It would help if she asked politely.]
  - id: tone.suggestion.be_more_civil
    label: SUGGESTION
    certainty: possible
    description: Suggests that the addressee be more civil.
    phrase:
      - $tone_should have? (be | been | stay | remain | try being | keep _{1,2}) $tone_degree* ($tone_civil | less $tone_bad)
      - $tone_should have? try? $tone_speak _{0,4} $tone_degree* $tone_civilly
      - $tone_should (use | adopt | keep) a? more? $tone_civil (tone | language)
      - ($tone_should | if you could) (stop | drop | lose | avoid | refrain from | tone down | cut) _{0,3} ($tone_abuse | $tone_rude)
      - $tone_no_need (for you)? to? (be | get | act | sound) $tone_degree* (a | an | such a)? $tone_harsh
      - no (need | call) (for | to resort to) _{0,3} ($tone_abuse | $tone_rude | tone | attitude | language)
      - -no (nicer | politer | kinder | more $tone_civil | less $tone_rude) (way | ways) (to | of) $tone_speak
      - (there is a way | there are ways | it is possible | you can) _{1,8} without (being | getting | sounding | resorting to) $tone_degree* (a | an)? ($tone_bad | $tone_abuse | ass | asshole | dick | jerk)
      - (if you are going to be $tone_degree* | if you want to be $tone_degree*) $tone_rude
      - before you _{0,3} (get | being | getting) $tone_degree* $tone_rude
      - (a $tone_degree? $tone_civil (tone | approach) | (a little | some | a bit of) (politeness | civility | courtesy | tact)) (would | might | could | goes | will)
      - it (would | does | will) not (hurt | kill) you? to be $tone_degree* ($tone_civil | nice)
    tree:
      verb: $tone_speak
      verb > who: you:nsubj
      verb > modal: (should | could | might):aux
      verb > how: $tone_civilly:advmod
    match: ["[You could have put it more politely].", "[No need to be nasty].",
      "[You should, next time you want something, ask politely]."]
    no_match: [She could have put it more politely., You should be a civil engineer.]
