version: 1
rules:
  - id: tone.self_centering.can_not_listen
    label: SELF_CENTERING
    description: Refuses to hear the addressee because of how they speak.
    phrase:
      - $tone_refuse $tone_heed _{0,6} ,? (when | while | if | until | because | with | as long as) (you | your | that | this | all) _{0,4}
        (!personal $tone_bad | $tone_fussing | $tone_shout | $tone_shouting | $tone_fuss | $tone_delivery | $tone_abuse | $tone_civil | hyperbole | (talk | speak | act) _{0,2} like)
      - (when | if | while) you _{0,3} ($tone_bad | $tone_fussing | $tone_shout | $tone_shouting) _{0,4} ,? $tone_refuse $tone_heed
      - $tone_refuse $tone_heed _{0,2} ((someone | people | anyone | a person) (who | that)? $tone_filler* ($tone_feeling | $tone_rude | $tone_fussing) |
        ($tone_rude | $tone_touchy) (people | $tone_message) | $tone_outburst)
      - $tone_refuse take your (voice | tone | $tone_outburst) seriously
      - (i stopped (reading | listening) | you lost me) _{0,5} ($tone_abuse | $tone_outburst | tone | $tone_rude)
    tree:
      take: take
      take > how: seriously
      take > not: not:neg
      take > clause: _:advcl
      clause > who: you:nsubj
      take >> fuss: ($tone_fussing | $tone_shouting | $tone_shout | $tone_fuss | $tone_quality)
    match: ["[I won't engage while you're this hostile].", "It is [hard to take you seriously when you yell].",
      "I can't take anything that you say about the budget seriously when you keep yelling."]
    no_match: [I can't take him seriously when he shouts., I can't answer when you call at night.]
  - id: tone.self_centering.dislike_your_tone
    label: SELF_CENTERING
    certainty: possible
    description: Makes the writer's dislike of the addressee's tone the subject.
    phrase:
      - (i | we) $tone_adverb? (do | did | will) not $tone_adverb? (like | appreciate | care for | tolerate | need | deserve) (your | the | that | this) _? ($tone_delivery | $tone_rudeness)
      - (i | we) $tone_adverb? do not (like | appreciate) (being (yelled | shouted | screamed | talked | spoken) | the way you (talk | speak | are talking | are speaking))
      - (i | we) (am | are)? $tone_degree* (dislike | resent | object to | (tired | sick) of | put off by | concerned about) your _? ($tone_delivery | $tone_rudeness | $tone_outburst)
      - your _? ($tone_delivery | $tone_rudeness | $tone_anger) _{0,3} (makes | making | puts | putting | put | turns) me
      - i (will not | refuse to) be (spoken | talked | yelled | shouted) (to | at | down)
      - (i | we) (find | found) your _{0,2} $tone_message (to be)? $tone_degree* $tone_quality
    tree:
      verb: (find | found)
      verb > who: (i | we):nsubj
      verb > quality: ($tone_rude | $tone_touchy):ccomp|oprd
      quality > what: $tone_message:nsubj
      what > owner: your:poss
    match: ["[I don't care for your tone].", "[I find your replies to the others rude]."]
    no_match: [I don't like his tone., I like your tone.]
  - id: tone.self_centering.walk_away
    label: SELF_CENTERING
    description: Leaves the discussion, and gives the addressee's tone as the reason.
    phrase:
      - (your | this | that) _? ($tone_delivery | $tone_rudeness | $tone_outburst)
      - (how $tone_rude you | you (are going to | want to | continue to) (be | get) $tone_degree* $tone_bad | $tone_you_are $tone_rude | you _{0,2} resorting to $tone_abuse)
    when:
      - (i am | we are) (done | out | finished) (<end> | here | with | talking)
      - $tone_refuse _? (bother | engage | respond | reply | continue | waste)
      - (not | nobody _{0,4}) worth _{0,2} (time | responding | replying | following | engaging | reading)
      - (stop | stopping | quit) (replying | responding | reading | engaging)
      - (anyone | anybody | people) (would | will)? (want to)? (engage | listen | take you seriously)
      - no (point | use) (in)? (talking | continuing | arguing | discussing | responding)
    ignore: [addressee]
    match: ["Given [your tone], I won't bother replying."]
    no_match: ["Given his tone, I won't bother replying.", I am done with your tutorial.]
