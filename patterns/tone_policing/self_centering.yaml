# The writer's own reaction to the tone.
version: 1
rules:
  - id: tone.self_centering.can_not_listen
    label: SELF_CENTERING
    certainty: likely
    precision: 1.00
    measured_on: 5
    description: Refuses to hear the addressee because of how they speak.
    phrase:
      - $tone_refuse _? $tone_heed !(it if) _{0,8} ,? (when | while | if | until | unless | because | with | as long as)
        (you | your | that | this | all) _{0,6} ($tone_carrying_on | $tone_delivery | $tone_abuse | $tone_civil |
        hyperbole | (talk | speak | act) _{0,2} like)
      - $tone_refuse $tone_heed _{0,2} ((someone | people | anyone | a person) (who | that)? $tone_filler*
        ($tone_quality | $tone_fussing) | $tone_quality (people | speech | $tone_message) | $tone_outburst)
      - $tone_refuse take your (voice | tone | $tone_outburst) seriously  # Ray-Avalani's own example.
    unless: $tone_insulted
    match: ["[I won't engage while you're this hostile].",
      "[I don't respond to tantrums].", "[Nobody will take your ranting seriously]."]
    no_match: [I can't take him seriously when he shouts., I can't answer when you call at night.,
      I won't reply while you keep insulting me.]

  - id: tone.self_centering.walk_away
    label: SELF_CENTERING
    certainty: possible
    description: Leaves the discussion, and gives the addressee's tone as the reason.
    phrase: (your | this | that | with the | you ($tone_filler | (going | want | continue) to | resorting to)*) _?
      ($tone_delivery | $tone_abuse | $tone_outburst | $tone_rude | rage)
    when: $tone_leaving
    unless: $tone_insulted
    ignore: [addressee]
    match: ["Given [your tone], I won't bother replying."]
    no_match: ["Given his tone, I won't bother replying.", I am done with your tutorial.]

  - id: tone.self_centering.dislike_your_tone.dislike
    label: SELF_CENTERING
    certainty: possible
    precision: 0.92
    measured_on: 13
    description: Makes the writer's dislike of the addressee's tone the subject.
    phrase:
      - (i | we | and) $tone_adverb? (do | did | will) not $tone_adverb? (like | appreciate | care for | tolerate | need |
        deserve) ((your | the | that) _? ($tone_delivery | $tone_abuse) !(that | some | of _ who) |
        the way you are? $tone_speak | (you | being) ($tone_rude | $tone_talk_down | (spoken | talked | yelled | shouted)
        (to | at)))
      - (i | we) _{0,3} (dislike | resent | object to | (tired | sick | enough) of | put off by | not happy with |
        concerned about | take issue with) (your (_{1,2} and)? _? ($tone_delivery | $tone_abuse | $tone_outburst |
        $tone_rude) | the tone (of | in))
      - your _? ($tone_delivery | $tone_rudeness | $tone_anger) _{0,3} (makes | making | puts | putting | put | turns |
        drives | bothers) me
    match: ["[I don't care for your tone].", "[I'm tired of your sarcasm].", "[Your anger makes me] uneasy."]
    no_match: [I don't like his tone., I like your tone.]

  - id: tone.self_centering.dislike_your_tone.find
    label: SELF_CENTERING
    certainty: possible
    description: Gives the writer's own impression that the addressee's message is rude.
    phrase: (i | we) _{0,2} (find | found | consider | took) your _{0,2} $tone_message (to be | as)? (_ and)? $tone_degree*
      $tone_quality
    match: ["[I found your note patronising]."]
    no_match: [I found your note helpful.]
