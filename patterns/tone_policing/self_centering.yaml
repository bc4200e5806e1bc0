# The writer's own reaction to the tone.
version: 1
rules:
  - id: tone.self_centering.can_not_listen
    label: SELF_CENTERING
    description: Refuses to hear the addressee because of how they speak.
    phrase:
      - $tone_refuse $tone_heed _{0,6} ,? (when | while | if | until | because | with | as long as)
        (you | your | that | this | all) _{0,4} ($tone_carrying_on | $tone_delivery | $tone_abuse | $tone_civil |
        hyperbole | (talk | speak | act) _{0,2} like)
      - (when | if | while) you _{0,3} $tone_carrying_on _{0,4} ,? $tone_refuse $tone_heed
      - $tone_refuse $tone_heed _{0,2} (someone | people | anyone | a person) (who | that)? $tone_filler*
        ($tone_feeling | $tone_rude | $tone_fussing)
      - $tone_refuse $tone_heed _{0,2} (($tone_rude | $tone_touchy) (people | $tone_message) | $tone_outburst)
      - $tone_refuse take your (voice | tone | $tone_outburst) seriously
      - (i stopped (reading | listening) | you lost me) _{0,5} ($tone_abuse | $tone_outburst | tone | $tone_rude)
    tree:
      take: take
      take > how: seriously
      take > not: not:neg
      take > clause: _:advcl
      clause > who: you:nsubj
      take >> fuss: ($tone_fussing | $tone_shouting | $tone_shout | $tone_fuss | $tone_quality)
    unless: $tone_insulted
    match: ["[I won't engage while you're this hostile].", "It is [hard to take you seriously when you yell].",
      "[When you scream, I can't listen].", "[I refuse to debate someone so hysterical].",
      "[I don't respond to tantrums].", "[Nobody will take your ranting seriously].",
      "[You lost me with the swearing].",
      I can't take anything that you say about the budget seriously when you keep yelling.]
    no_match: [I can't take him seriously when he shouts., I can't answer when you call at night.,
      I won't reply while you keep insulting me.]

  - id: tone.self_centering.walk_away
    label: SELF_CENTERING
    description: Leaves the discussion, and gives the addressee's tone as the reason.
    phrase:
      - (your | this | that) _? ($tone_delivery | $tone_rudeness | $tone_outburst)
      - $tone_you_are $tone_rude | how $tone_rude you
      - you ((are going | want | continue) to (be | get) $tone_degree* $tone_bad | _{0,2} resorting to $tone_abuse)
    when: $tone_leaving
    unless: $tone_insulted
    ignore: [addressee]
    match: ["Given [your tone], I won't bother replying.", "[You're so snide] that I am done here.",
      "As [you're resorting to sarcasm], I'll stop replying."]
    no_match: ["Given his tone, I won't bother replying.", I am done with your tutorial.]

  - id: tone.self_centering.dislike_your_tone
    label: SELF_CENTERING
    certainty: possible
    description: Makes the writer's dislike of the addressee's tone the subject.
    phrase:
      - (i | we) $tone_adverb? (do | did | will) not $tone_adverb? (like | appreciate | care for | tolerate | need |
        deserve) (your | the | that | this) _? ($tone_delivery | $tone_rudeness)
      - (i | we) $tone_adverb? do not (like | appreciate) the way you are? (talk | speak | talking | speaking)
      - (i | we) $tone_adverb? (do not (like | appreciate) being | (will not | refuse to) be)
        (spoken | talked | yelled | shouted | screamed) (to | at | down)
      - (i | we) (am | are)? $tone_degree* (dislike | resent | object to | (tired | sick) of | put off by |
        concerned about) your _? ($tone_delivery | $tone_rudeness | $tone_outburst)
      - your _? ($tone_delivery | $tone_rudeness | $tone_anger) _{0,3} (makes | making | puts | putting | put | turns)
        me
      - (i | we) (find | found) your _{0,2} $tone_message (to be)? $tone_degree* $tone_quality
    tree:
      verb: (find | found)
      verb > who: (i | we):nsubj
      verb > quality: $tone_quality:ccomp|oprd
      quality > what: $tone_message:nsubj
      what > owner: your:poss
    match: ["[I don't care for your tone].", "[I don't like the way you talk] to us.", "[I won't be yelled at].",
      "[I'm tired of your sarcasm].", "[Your anger makes me] uneasy.", "[I found your note patronising].",
      "[I find your replies to the others rude]."]
    no_match: [I don't like his tone., I like your tone.]
