# Modals, conditionals and needs.
version: 1
rules:
  - id: tone.suggestion.should_calm_down
    label: SUGGESTION
    certainty: likely
    precision: 0.97
    measured_on: 25
    description: Advises the addressee to calm down.
    phrase:
      - ($tone_should | (you | we) (can | could) all? just | we all (need to | should) | (everyone | everybody) here?
          (needs to | should) just?) ($tone_calm_down | (relax | chill) &($tone_rest | <mention> | rt) | (tone | dial)
          it (down | back) | get some perspective | $tone_adjust (your | the) ($tone_delivery | anger | temper |
          emotions))
      - (why do not | can | could | would | will) (you | we) (please | just | all)* ($tone_calm_down | (relax | chill)
          &$tone_rest | stop $tone_fussing | tone (it | down))
    unless: (now | then) (you | we) can | can (relax | chill) (and enjoy | on | at | with | when | now)
    match: ["[You really need to chill out].", "[Could you please calm down]?"]
    no_match: [They need to calm down., Nobody said you need to calm down., You should cool it before slicing.]

  - id: tone.suggestion.should_not_get_upset
    label: SUGGESTION
    certainty: likely
    precision: 0.91
    measured_on: 11
    description: Advises the addressee to stop whining or to be less emotional.
    phrase:
      - $tone_should ((stop | quit) ($tone_complaining | taking _{1,3} personally) |
        (stop (being | getting) | be less | not (be | get)) $tone_degree* $tone_article? $tone_feeling)
      - before you (start | go | get | begin | come here | jump to) (on | off | a | getting | $tone_degree)*
        ($tone_fussing | $tone_feeling | $tone_knickers | rant)
    match: ["[You ought to stop moaning].", "Read it [before you start ranting]."]
    no_match: [He ought to stop moaning.]

  - id: tone.suggestion.no_need_to_get_upset
    label: SUGGESTION
    certainty: possible
    precision: 0.75
    measured_on: 26
    description: Says that the addressee's feelings are uncalled for.
    phrase:
      - $tone_no_need (for you)? (to | in)? (_ and)? $tone_behave (as | $tone_degree)* ($tone_feeling | $tone_knickers)
      - $tone_no_need ((for you)? to? ($tone_fuss | $tone_shout | take it personally) | for (all | $determiner)*
        ($tone_outburst | $tone_anger | drama))
    unless: (i | he | she | they | we) (have | has | had | see | saw) no
    match: ["[No need to get huffy].", "[You don't have to shout]."]
    no_match: [She had no reason to be upset., No need to get up.]

  - id: tone.suggestion.say_it_nicely.if_nicer
    label: SUGGESTION
    certainty: possible
    precision: 0.60
    measured_on: 10
    description: Makes a hearing depend on nicer delivery.
    phrase: if you (had | would | could | can | just | only | tried)* ($tone_mend | $tone_civilly $tone_speak)
    unless: $tone_insulted
    ignore: [addressee]
    match: ["I'd sign [if you weren't so shrill]."]
    no_match: [It would help if she asked politely.]

  - id: tone.suggestion.say_it_nicely.if_not
    label: SUGGESTION
    certainty: likely
    precision: 0.83
    measured_on: 30
    description: Sets out what follows if the addressee cannot be civil, or carries on as they are.
    phrase:
      - if you (can not | are (not able | unable) to | are (not capable | incapable) of) (($tone_stay | have a | having a)
        $tone_civil | _{1,8} ($tone_civilly | $tone_without ($tone_quality | $tone_abuse | $tone_boor)))
      - if you $tone_adverb? (are $tone_adverb? (going | here) to | (want | need | continue) to | keep | insist on |
        feel the need to) (_{1,2} and)? $tone_behave? $tone_degree* $tone_article? ($tone_quality !(at | with) |
        irritated | $tone_fuss |
        $tone_fussing | $tone_talk_down | $tone_knickers | cry about)
    unless: $tone_insulted
    ignore: [addressee]
    match: ["Leave [if you can't stay calm].", "[If you keep ranting], I won't answer."]
    no_match: ["If you keep insulting me, I won't answer."]

  - id: tone.suggestion.nicer_works_better
    label: SUGGESTION
    certainty: possible
    precision: 0.67
    measured_on: 9
    description: Says that the addressee would get further with a nicer tone.
    phrase:
      - (you | your ($tone_case | $tone_message)) (would | will | might | may) _{1,12} ((without | if you) _{0,4} $tone_misconduct |
        (with a | by being) more? $tone_civil | (less | not so) $tone_quality)
      - if you (want | wish | expect | would like) _{1,8} ,? ($tone_do_not | $tone_stop | try | be | you should) _{0,4}
        ($tone_rude | $tone_civil | $tone_abuse | $tone_fussing)
    unless: $tone_insulted
    match: ["[You'd get further without the sarcasm].", "[If you want help, be polite]."]
    no_match: [You'd get further without the trailer.]

  - id: tone.suggestion.come_back_when_calm
    label: SUGGESTION
    certainty: likely
    precision: 1.00
    measured_on: 6
    description: Puts off the discussion until the addressee is calm.
    phrase: (if | when | once | until | after) you _{0,2} ((calm | calmed | cool | cooled) (down | off) | (done | finished)
      ($tone_complaining | $tone_shouting | being $tone_quality) | $tone_ready_to ($tone_mend | (have | hold) (a | an) _?
      ($tone_civil | adult | rational | grown up | mature) _? $tone_discussion))
    ignore: [addressee]
    match: ["Come back [when you have calmed down]."]
    no_match: [Slice it when it has cooled down.]

  - id: tone.suggestion.be_more_civil
    label: SUGGESTION
    certainty: possible
    precision: 0.81
    measured_on: 21
    description: Suggests that the addressee be more civil.
    phrase:
      - $tone_should have? ($tone_stay | been | try being | use | adopt | keep) a? $tone_degree* ($tone_civil |
        less $tone_bad)
      - $tone_should have? try? $tone_speak _{0,4} $tone_degree* $tone_civilly
      - ($tone_should | if you could) ($tone_stop | start by not | do not) _{0,3} ($tone_abuse | $tone_rude | sarcastic)
    match: ["[You could have been kinder].", "[You could have put it more politely].", "[You should lose the snark]."]
    no_match: [She could have put it more politely., You should be a civil engineer.]

  - id: tone.suggestion.no_need_to_be_rude.no_need
    label: SUGGESTION
    certainty: possible
    precision: 0.91
    measured_on: 50
    description: Says that the addressee's rudeness is uncalled for.
    phrase:
      - $tone_no_need (for you)? to? ($tone_behave like? $tone_degree* $tone_article? (_ and)? ($tone_harsh | sarcastic |
        $tone_boor | -(be | being | get | getting | act) _ about it) | $tone_talk_down | insult | (call | calling)
        _? names | attack (me | people))
      - no (need | call | place) (for | to resort to) _{0,3} ($tone_abuse | $tone_rude | tone | attitude | language)
    unless: (i | he | she | they | we) (have | has | had | see | saw) no
    match: ["[No need to be nasty].", "There's [no call for that language]."]
    no_match: [She had no reason to be rude.]

  - id: tone.suggestion.no_need_to_be_rude.other_ways
    label: SUGGESTION
    certainty: possible
    precision: 0.89
    measured_on: 9
    description: Says that the point could be made without rudeness.
    phrase:
      - "-no (nicer | politer | kinder | more $tone_civil | less $tone_rude) (way | ways) (to | of) $tone_speak"
      - (there is a way | there are ways | it is possible | you (can | could)) _{1,10} $tone_without $tone_degree*
        ($tone_quality | $tone_abuse | $tone_boor)
    unless: $tone_insulted
    match: ["There are [kinder ways to say] it.", "[You can object without being a jerk]."]
    no_match: [There is no nicer way to say this.]

  - id: tone.suggestion.no_need_to_be_rude.instead
    label: SUGGESTION
    certainty: possible
    precision: 0.90
    measured_on: 10
    description: Sets rudeness against what the addressee could do in its place.
    phrase: $tone_without _? ($tone_rude | $tone_attacks | name calling | snark | condescension | insulting (people |
      others))
    when: you | your
    unless:
      - $tone_disowned
      - $tone_third_party
      - $tone_unable
      - <?>
      - (i | we) _{0,8} $tone_without
    match: ["Your page needs facts [instead of insults]."]
    no_match: [I answered you without being rude.]

  - id: tone.suggestion.no_need_to_be_rude.check_first
    label: SUGGESTION
    certainty: possible
    description: Tells the addressee what to do before they are rude.
    phrase: before (you _{0,3} $tone_behave | being | getting | making) $tone_degree* ($tone_rude | $tone_attacks)
    match: ["Check your sums [before you get smug]."]
    no_match: [Leave before he gets smug.]

  - id: tone.suggestion.if_so_upset
    label: SUGGESTION
    certainty: likely
    precision: 1.00
    measured_on: 5
    description: Answers the addressee's feelings with a condition, as in "if you're so upset, leave".
    phrase: if you (are $tone_adverb? (so | this | that | still | getting | going to get) | get (so | this | that))
      $tone_degree* $tone_feeling
    ignore: [addressee]
    match: ["[If you're so outraged], write your own."]
    no_match: ["If you're angry, count your breaths."]
