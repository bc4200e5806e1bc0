# Imperatives.
version: 1
rules:
  - id: tone.directive.calm_down
    label: DIRECTIVE
    description: Tells the addressee to calm down.
    phrase:
      - $tone_order [$tone_calm_down]
      - $tone_order [relax | chill | take it easy !on | easy there | easy tiger |
        deep breaths] ($tone_rest | $tone_vocative)
      - $tone_name [calm down | chill out | lighten up] (<end> | it | you | i | this | please)
      - (calm | chill) the (fuck | hell) (down | out)
    unless: (i | he | she | they | we) _{0,3} (calm | chill | relax) | relax ,? and enjoy
    match: ["Oh just [calm down].", "[CHILL OUT] Priya, it's a spreadsheet.", "Dude [relax]", "Priya [lighten up]",
      "lol wow ffs [calm tf down]"]
    no_match: [The storm should calm down by noon., "Shouting \"calm down\" never works.",
      "He said, oh just calm down.", "When the baby sleeps, relax.", Relax the constraint on that column.]

  - id: tone.directive.stop_whining
    label: DIRECTIVE
    description: Tells the addressee to stop whining.
    phrase:
      - $tone_order [$tone_stop (with | of | out)? all? (the | your | this | that)? $tone_degree?
        ($tone_fussing | -the crying | complaining | $tone_outburst | drama)]
      - $tone_order [do not ($tone_fuss | come crying | cry (about | because | to))]
      - $tone_order [instead of $tone_adverb? ($tone_fussing | crying | getting $tone_degree* $tone_feeling)]
      - instead of $tone_adverb? (whining | whinging | whingeing | bitching | moaning | ranting)
        (about (it | this) | here)
      - $tone_order [(take | keep) your _? ($tone_outburst | $tone_anger | tears) (elsewhere | somewhere | to yourself |
        out of)]
      - ^ [less $tone_complaining] ,? and? more
    match: ["[Quit your moaning].", "Fix it yourself and [stop whining].", "[Don't sulk].",
      "[Instead of getting angry], read it.", "Send a patch [instead of moaning here].",
      "[Take your tantrum elsewhere].", "[Less moaning], more rowing."]
    no_match: [The dog won't stop whining., I should stop ranting., Stop the crying by feeding the baby.]

  - id: tone.directive.stop_at_a_distance
    label: DIRECTIVE
    description: Tells the addressee to stop whining.
    tree:
      - verb: (stop | quit)
        verb > fuss: ($tone_fussing | $tone_outburst):xcomp|dobj
      - verb: (stop | quit)
        verb > first: _:xcomp|dobj
        first > fuss: ($tone_fussing | $tone_outburst):conj
    when: $tone_order (stop | quit) ~{2,12} ($tone_fussing | $tone_outburst)
    match: ["[Stop this endless and pointless ranting].", "[Stop spamming the list and whining]."]
    no_match: [They never stop that endless whining., Stop the car if the engine is whining.]

  - id: tone.directive.do_not_get_upset
    label: DIRECTIVE
    description: Tells the addressee not to be so emotional.
    phrase:
      - $tone_order [$tone_do_not $tone_behave $tone_degree* ($tone_feeling | $tone_knickers |
        (a | such a) _? ($tone_crybaby | baby))]
      - $tone_order [be $tone_degree* less $tone_feeling]
      - $tone_order [$tone_do_not (take | taking) (it | this | things | everything | yourself) $tone_degree*
        (personally | (so | too) seriously)]
      - $tone_order [$tone_do_not (blow | blowing | make | making) _{1,3} (out of proportion | big deal | fuss)]
      - $tone_order [$tone_do_not (let | letting) _{1,3} (get to you | upset you | get under your skin)]
    match: ["[Don't be so touchy].", "[Be less dramatic].", "[Stop taking it personally].",
      "[Don't make such a fuss].", "[Stop letting trolls upset you]."]
    no_match: [People don't get upset about that.]

  - id: tone.directive.cry_more
    label: DIRECTIVE
    description: Mocks the addressee's distress, or invites more of it.
    phrase:
      - $tone_order [(cry | whine | seethe | rage | cope) (some? more | harder | me a river | about it) |
        cope and seethe | go (cry | $tone_fuss)]
      - $tone_order [(keep on? | continue) ($tone_fussing | crying | being $tone_feeling) |
        (stay | die) (mad | salty | angry | bitter | triggered)]
      - ($tone_order | you can _{0,4}) [($tone_fuss | $tone_shout) ((and | about) _){0,2} (all | as much as) you
        (want | like)]
      - $tone_order [get over it | suck it up | (dry | wipe) your (eyes | tears) | (put on | pull up) your big _
        (pants | panties)]
    match: ["[Cry harder].", "lol [stay bitter]", "You can [scream all you like].", "We won, so [dry your tears]."]
    no_match: [Babies cry more at night., It took me years to get over it.]

  - id: tone.directive.watch_your_tone
    label: DIRECTIVE
    description: Tells the addressee to change their tone.
    phrase:
      - $tone_order [$tone_adjust (your | the | that) _? ($tone_delivery | temper | anger | emotions)]
      - $tone_order [(watch | mind | lower) your (language | voice) | do not (take | use) that tone |
        use your (inside | indoor) voice]
      - $tone_order [(tone | dial) (it | that | things) (down | back)]
    match: ["[Watch your tone].", "[Lower your voice].", "Please [tone it down]."]
    no_match: [Check your language settings., I must watch my tone.]

  - id: tone.directive.be_civil
    label: DIRECTIVE
    certainty: possible
    description: Tells the addressee to be civil.
    phrase:
      - $tone_order [!((stay | remain) calm) ($tone_stay | act | (try | trying) (being | to be)) $tone_degree*
        ($tone_civil !of | less of? (a | an)? $tone_bad)]
      - $tone_order [try? $tone_speak _{0,4} $tone_degree* $tone_civilly]
      - $tone_order [try _{1,2} more ($tone_civilly | appropriately)]
      - $tone_order [(use | keep) a? more? $tone_civil (tone | language | tongue) |
        (show | have) some (respect | manners | civility)]
      - $tone_order [play nice | be (nice | kind | considerate) <end> | (get | have | grow) a sense of (humor | humour)]
    tree:
      verb: keep:ROOT/VB
      verb > manner: (civil | polite | respectful | courteous | constructive):oprd|ccomp|acomp|xcomp
    match: ["Let us [keep things civil].", "[Ask me again nicely].", "[Try protesting more politely].",
      "[Show some manners].", "[Play nice], everyone.", "[Keep your replies to the new members civil]."]
    no_match: [I try to be polite., "When you meet the landlord, be polite."]

  - id: tone.directive.do_not_be_rude
    label: DIRECTIVE
    certainty: possible
    description: Tells the addressee to stop being rude.
    phrase:
      - $tone_order [$tone_do_not $tone_behave $tone_degree* (a | an | such a)? $tone_harsh]
      - $tone_order [$tone_stop (with | out)? (the | your | all the)? _? ($tone_abuse | $tone_rude | attitude |
        rhetoric)]
      - $tone_order [do not (shout | yell | scream | condescend | patronize | patronise | talk down | snap)]
      - $tone_order [(leave | keep) (your | the) ($tone_anger | feelings | attitude | $tone_abuse)
        (out | at | to yourself | in check)]
      - $tone_order [(take | direct | keep | leave) your _? ($tone_rudeness | $tone_rude | attitude)]
      - $tone_order [(get | come | climb) down? off of? your high horse]
    match: ["[Don't be so nasty].", "[Drop the sarcasm].", "[Don't patronise] me.", "[Leave your feelings out] of it.",
      "[Take your snark] to another forum.", "[Climb off your high horse]."]
    no_match: [Please stop insulting me., They don't shout.]
