version: 1
rules:
  - id: tone.directive.calm_down
    label: DIRECTIVE
    description: Tells the addressee to calm down.
    phrase:
      - $tone_order [$tone_calm_down]
      - $tone_order [relax | chill | take it easy !on | easy there | easy tiger | deep breaths] ($tone_rest | $tone_vocative)
      - "[(calm | chill) the (fuck | hell) (down | out)]"
      - $tone_name [calm down | chill out | lighten up] (<end> | it | you | i | this | please)
    unless: ["(i | he | she | they | we) _{0,3} (calm | chill | relax)", "relax ,? and enjoy"]
    match: ["Oh just [calm down].", "[CHILL OUT] Priya, it's a spreadsheet.", "Dude [relax]"]
    no_match: [The storm should calm down by noon., 'Shouting "calm down" never works.', "He said, oh just calm down.",
      "When the baby sleeps, relax.", Relax the constraint on that column.]
  - id: tone.directive.stop_whining
    label: DIRECTIVE
    description: Tells the addressee to stop whining or being emotional.
    phrase:
      - $tone_order [(stop | quit | enough | cut | spare (me | us) | save | drop) (with | of | out)? all? (the | your | this | that)? $tone_degree?
        ($tone_fussing | $tone_outburst | -the crying | complaining | drama | (blowing | making) _{1,3} (out of proportion | big deal))]
      - $tone_order [(stop | quit | do not | try not to | try to not) (be | being | get | getting | act | acting) $tone_degree* ($tone_feeling | (a | such a) _? ($tone_crybaby | baby))]
      - $tone_order [do not ($tone_fuss | get $tone_knickers | come crying | cry (about | because | to))]
      - $tone_order [(stop | quit | do not) (take | taking) (it | this | things | everything | yourself) $tone_degree* (personally | so seriously | too seriously)]
      - $tone_order [instead of $tone_adverb? ($tone_fussing | crying | getting $tone_degree* $tone_feeling)]
      - instead of $tone_adverb? (whining | whinging | whingeing | bitching | moaning | ranting) (about (it | this) | here)
      - $tone_order [(do not | stop) (let | letting) _{1,3} (get to you | upset you | get under your skin)]
      - $tone_order [(take | keep) your _? ($tone_outburst | $tone_anger | tears) (elsewhere | somewhere | to yourself | out of)]
      - $tone_order [(stop | quit) (sounding | acting) $tone_degree* $tone_feeling | be $tone_degree* less $tone_feeling]
      - ^ [less ($tone_fussing | complaining | crying)] (,? and? more)
    match: ["[Quit your moaning].", "[Don't be so touchy].", "Fix it yourself and [stop whining]."]
    no_match: [The dog won't stop whining., I should stop ranting., People don't get upset about that.]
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
  - id: tone.directive.cry_more
    label: DIRECTIVE
    description: Mockingly invites the addressee to stay upset.
    phrase:
      - $tone_order [(cry | whine | seethe | rage | cope) (some? more | harder | me a river | about it) | cope and seethe | go (cry | whine | rant | bitch | sulk | moan)]
      - $tone_order [(keep on? | continue) ($tone_fussing | crying | being $tone_feeling) | (stay | die) (mad | salty | angry | bitter | triggered)]
      - ($tone_order | you can _{0,4}) [($tone_fuss | $tone_shout) (and _)? (about _)? (all | as much as) you (want | like)]
      - $tone_order [get over it | suck it up | dry your (eyes | tears) | (put on | pull up) your big (boy | girl | kid) (pants | panties) | wipe your tears]
    match: ["lol [stay salty]", "You can [scream all you like]."]
    no_match: [Babies cry more at night., It took me years to get over it.]
  - id: tone.directive.watch_your_tone
    label: DIRECTIVE
    description: Tells the addressee to change their tone.
    phrase:
      - $tone_order [(watch | mind | check | change | fix | adjust | moderate | soften | lower | drop | lose | control | curb) (your | the | that) _?
        ($tone_delivery | temper | anger | emotions)]
      - $tone_order [(watch | mind | lower) your (language | voice) | do not (take | use) that tone | use your (inside | indoor) voice]
      - $tone_order [(tone | dial) (it | that | things) (down | back)]
    match: ["[Watch your tone].", "Please [tone it down]."]
    no_match: [Change the skin colour in the editor., I must watch my tone.]
  - id: tone.directive.be_civil
    label: DIRECTIVE
    certainty: possible
    description: Tells the addressee to be civil, or to stop being rude.
    phrase:
      - $tone_order [!(stay calm | remain calm) (be | stay | remain | act | (try | trying) (being | to be) | keep (it | this | things | (the | your | this) _)) $tone_degree* ($tone_civil !of | less $tone_bad)]
      - $tone_order [(stop | quit | do not | try not to | avoid | refrain from) (be | being | get | getting | acting) $tone_degree* (a | an | such a)? $tone_harsh]
      - $tone_order [(stop | quit | cut | drop | lose | save | skip | enough | spare (me | us) | avoid | refrain from | (tone | dial) (down | back) | lay off | ease up on)
        (with | out)? (the | your | all the)? _? ($tone_abuse | $tone_rude | attitude | rhetoric)]
      - $tone_order [do not (shout | yell | scream | condescend | patronize | patronise | talk down | snap)]
      - $tone_order [try? $tone_speak _{0,4} $tone_degree* $tone_civilly]
      - $tone_order [try _ _? more $tone_civilly | try _ _? more appropriately]
      - $tone_order [(use | keep) a? more? $tone_civil (tone | language | tongue) | (show | have) some (respect | manners | civility)]
      - $tone_order [(leave | keep) (your | the) ($tone_anger | feelings | attitude | $tone_abuse) (out | at | to yourself | in check)]
      - $tone_order [(get | come | climb) down? off of? your high horse | (get | have | grow) a sense of (humor | humour) | play nice | be (nice | kind | considerate) <end>]
      - $tone_order [try (being | to be) $tone_degree* less of? (a | an)? $tone_bad]
      - $tone_order [(take | direct | keep | leave) your _? ($tone_rudeness | $tone_rude | attitude)]
    tree:
      verb: keep:ROOT/VB
      verb > manner: (civil | polite | respectful | courteous | constructive):oprd|ccomp|acomp|xcomp
    match: ["Let us [keep things civil].", "[Drop the sarcasm].", "[Try asking more politely].", "[Keep your replies to the new members civil]."]
    no_match: [I try to be polite., "When you meet the landlord, be polite."]
