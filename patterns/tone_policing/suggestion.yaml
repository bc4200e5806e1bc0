# Modals, conditionals and needs.
version: 1
rules:
  - id: tone.suggestion.should_calm_down
    label: SUGGESTION
    description: Advises the addressee to calm down.
    phrase:
      - $tone_should ($tone_calm_down | (relax | chill) &$tone_rest | tone it down | get over it | get some perspective)
      - $tone_should $tone_adjust (your | the) ($tone_delivery | anger | temper | emotions)
      - (why do not | can | could | would | will) you (please | just)* ($tone_calm_down | (relax | chill) &$tone_rest |
        stop $tone_fussing)
      - you _{0,2} (need | could use) (anger management | a chill pill | a? thicker skin)
    match: ["[You really need to chill out].", "[You might want to work on your tone].",
      "[Could you please calm down]?", "[You need anger management]."]
    no_match: [They need to calm down., Nobody said you need to calm down., You should cool it before slicing.]

  - id: tone.suggestion.should_not_get_upset
    label: SUGGESTION
    description: Advises the addressee to stop whining or to be less emotional.
    phrase:
      - $tone_should (stop | quit) ($tone_complaining | taking _{1,3} personally)
      - $tone_should (stop (being | getting) | be less | not (be | get)) $tone_degree* $tone_feeling
      - before you (start | go | get | begin | come here) (on | off | a | getting | $tone_degree)*
        ($tone_fussing | $tone_feeling | $tone_knickers | rant)
      - you (would | will | might) (be | seem | sound) _{0,4} less $tone_feeling
    match: ["[You ought to stop moaning].", "[You could be less dramatic].", "Read it [before you start ranting].",
      "Go outside and [you'd be less bitter]."]
    no_match: [He ought to stop moaning.]

  - id: tone.suggestion.no_need_to_get_upset
    label: SUGGESTION
    description: Says that the addressee's feelings are uncalled for.
    phrase:
      - $tone_no_need (for you)? (to | in)? $tone_behave (as | $tone_degree)* ($tone_feeling | $tone_knickers)
      - $tone_no_need (for you)? to ($tone_fuss | $tone_shout | take it personally)
      - no need for (all | such | $determiner)* ($tone_outburst | $tone_anger | drama)
    unless: (i | he | she | they | we) (have | has | had | see | saw) no
    match: ["[No need to get huffy].", "[You don't have to shout].", "[No need for the histrionics]."]
    no_match: [She had no reason to be upset., No need to get up.]

  - id: tone.suggestion.say_it_nicely
    label: SUGGESTION
    description: Makes a hearing depend on nicer delivery.
    phrase:
      - if you (had | would | could | just | only | tried)* $tone_speak _{0,4} $tone_degree* $tone_civilly
      - if you (were | are | (could | can | would) be) $tone_degree* (nicer | politer | calmer | polite | civil |
        more $tone_civil | less $tone_bad)
      - if you (were | did) not ((be | $tone_filler){1,3} (a | such a)? $tone_bad |
        $tone_filler* ($tone_rude | $tone_fuss | $tone_fussing | $tone_shout | $tone_shouting))
      - if you (could | would)? (stopped | dropped | lost | toned down | (take | took) a break from | $tone_stop)
        (the | your | being | so)* ($tone_fussing | $tone_abuse | $tone_bad | attitude)
      - if you (can not | are not able to | are unable to) (($tone_stay | have a) $tone_civil | _{1,8} $tone_civilly)
      - if you (are going to | want to | keep | continue to | insist on) $tone_behave? $tone_degree*
        ($tone_bad | $tone_fuss | $tone_fussing | cry about) ~{0,8} ($tone_refuse | go | then do not)
    tree:
      verb: $tone_speak:advcl
      verb > if: if:mark
      verb > who: you:nsubj
      verb > how: $tone_civilly:advmod
    unless: $tone_insulted
    ignore: [addressee]
    match: ["I might agree [if you put it less aggressively].", "It would help [if you were calmer].",
      "I'd sign [if you weren't so shrill].", "We'd talk [if you dropped the attitude].",
      "Leave [if you can't stay calm].", "[If you keep ranting, I won't] answer.",
      "We would help [if you, just for once, asked the people here politely]."]
    no_match: [It would help if she asked politely., "If you keep insulting me, I won't answer."]

  - id: tone.suggestion.nicer_works_better
    label: SUGGESTION
    description: Says that the addressee would get further with a nicer tone.
    phrase:
      - you (would | will | might) _{0,2} (get | have | be | find) (more | better | further | farther | a better |
        taken) _{0,5} (with | without | by | if you) _{0,3} ($tone_misconduct | $tone_civil | $tone_civilly |
        $tone_rude)
      - your ($tone_case | $tone_message) (would | might | will) _{1,6}
        (if (it | they) (were | was) (less | not so) $tone_bad | without all? the $tone_misconduct)
      - if you (want | wish | expect | would like) _{0,4} (taken seriously | listen | $tone_civil $tone_discussion |
        to convince | help | answer | answers) ~{0,6} ($tone_do_not | $tone_stop | try | be | should) _{0,4}
        ($tone_bad | $tone_civil | $tone_misconduct)
      - $tone_do_not $tone_behave $tone_degree* $tone_bad if you (want | expect)
      - (catch | attract | get) more (flies | bees) with honey
    unless: $tone_insulted
    match: ["[You'd get further without the sarcasm].", "[Your point would land without the swearing].",
      "[If you want help, be polite].", "[Stop being so hostile if you expect] a reply.",
      "You [attract more bees with honey]."]
    no_match: [You'd get further without the trailer.]

  - id: tone.suggestion.come_back_when_calm
    label: SUGGESTION
    description: Puts off the discussion until the addressee is calm.
    phrase:
      - (if | when | once | until) you (have | can)? (calm | calmed | cool | cooled) (down | off)
      - (when | once) you are (done | finished) ($tone_complaining | $tone_shouting | being $tone_bad)
      - (when | once | until) you $tone_ready_to (be $tone_degree* $tone_civil | $tone_speak _{0,4} $tone_civilly)
      - (if | when | once) you _{0,2} $tone_ready_to (have | hold) (a | an) _? ($tone_civil | adult | rational |
        grown up | mature) _? $tone_discussion
    ignore: [addressee]
    match: ["Come back [when you have calmed down].", "Call me [when you're done sulking].",
      "Write [once you can ask nicely].", "I'm here [when you're ready to have a calm debate]."]
    no_match: [Slice it when it has cooled down.]

  - id: tone.suggestion.be_more_civil
    label: SUGGESTION
    certainty: possible
    description: Suggests that the addressee be more civil.
    phrase:
      - $tone_should have? ($tone_stay | been | try being) $tone_degree* ($tone_civil | less $tone_bad)
      - $tone_should have? try? $tone_speak _{0,4} $tone_degree* $tone_civilly
      - $tone_should (use | adopt | keep) a? more? $tone_civil (tone | language)
      - ($tone_should | if you could) $tone_stop _{0,3} ($tone_abuse | $tone_rude)
      - (a $tone_degree? $tone_civil (tone | approach) | (a little | some | a bit of)
        (politeness | civility | courtesy | tact)) (would | might | could | goes | will)
      - it (would | does | will) not (hurt | kill) you? to be $tone_degree* ($tone_civil | nice)
    tree:
      verb: $tone_speak
      verb > who: you:nsubj
      verb > modal: (should | could | might):aux
      verb > how: $tone_civilly:advmod
    match: ["[You could have been kinder].", "[You could have put it more politely].",
      "[You must use a more cordial tone].", "[You should lose the snark].", "[A little tact would] help.",
      "[It wouldn't hurt to be polite].", "[You could, with very little effort on your part, have asked politely]."]
    no_match: [She could have put it more politely., You should be a civil engineer.]

  - id: tone.suggestion.no_need_to_be_rude
    label: SUGGESTION
    certainty: possible
    description: Says that the addressee's rudeness is uncalled for.
    phrase:
      - $tone_no_need (for you)? to? $tone_behave $tone_degree* (a | an | such a)? $tone_harsh
      - no (need | call) (for | to resort to) _{0,3} ($tone_abuse | $tone_rude | tone | attitude | language)
      - "-no (nicer | politer | kinder | more $tone_civil | less $tone_rude) (way | ways) (to | of) $tone_speak"
      - (there is a way | there are ways | it is possible | you can) _{1,8} without ($tone_behave | resorting to)
        $tone_degree* (a | an)? ($tone_bad | $tone_abuse | ass | asshole | dick | jerk)
      - (if you (are going | want) to be | before you _{0,3} $tone_behave) $tone_degree* $tone_rude
    ignore: [addressee]
    match: ["[No need to be nasty].", "There's [no call for that language].", "There are [kinder ways to say] it.",
      "[You can object without being a jerk].", "Check your sums [before you get smug]."]
    no_match: [There is no nicer way to say this.]
