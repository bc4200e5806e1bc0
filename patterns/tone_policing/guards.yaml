# Guards that only tone policing needs, in the form of ../guards.yaml.
version: 1

tone_reassurance:
  - (will | are going to | is going to) _? (be | do | turn out) _?
    (fine | okay | alright | all right | great | well)
  - (it | things | everything | this) (will | is going to)? (work out | pass | get better | gets better)
  - you (have? got this | can do (it | this) | are (safe | not alone | doing (fine | great | well)))
  - not your fault | (i am | we are) here for you | (good | best of) luck !with | hard on yourself
  - (happens to | happened to) (everyone | all of us | the best of us) | we have all been there
tone_house_rule:
  - rule (<number> | one | two | three) | (our | forum | community | subreddit | sub | server | house | site | sidebar)
    's? (rule | rules | guidelines | policy) | code of conduct | i am a bot
  - (comment | post | message | submission | reply | thread) _{0,2} (was | been | is) (removed | deleted | locked)

guards:
  # The same words can comfort, praise or advise: "I'm sorry you're upset", "When the baby sleeps, relax".
  goodwill:
    - before: (sorry | -(not) (understand | understandable | appreciate | realize | realise) |
        i can? (get | see | understand) | i know) (that | why | if | how)?
      at: (why | how)? (you $tone_filler* $tone_aggrieved | your (anger | outrage))
      no_match: I'm sorry you're so upset.
    - after: ~{0,8} (understandable | understandably | rightly so | with good reason | i would be too |
        (that is | which is) (fine | okay | fair | valid))
      at: you $tone_filler* ($tone_aggrieved | emotional)
      no_match: You're angry, and rightly so.
    - before: (love | like | admire | appreciate | enjoyed | misread | misreading | misjudged | misunderstood)
      at: your (tone | attitude | rant)
      no_match: I enjoyed your rant.
    - at: your _? (tone | attitude)
      after: (is | was) $tone_degree* (fine | good | great | lovely | perfect | refreshing | admirable |
        $tone_civil | not _? $tone_bad)
      no_match: Your tone was fine.
    - before: ^^ (when | whenever | before | after) _{1,12} , $tone_opener*
      at: (relax | calm | chill | take | be | stay | remain | keep | ask | speak)
      no_match: When the baby sleeps, relax.
    - nearby: $tone_reassurance
      at: $tone_calm_down | relax | chill | take it easy | deep breaths | (stay | remain | be) calm | you _{1,3} (calm |
        relax) |
        (do not | no need to) (be | get) $tone_degree? (upset | angry | mad | frustrated)
      no_match: ["Just breathe, it's going to be okay.", "It's not your fault. Don't be upset."]

  # A moderator who cites a rule is not answering a point.
  house_rule:
    - nearby: $tone_house_rule
      at: "!(_{1,3} ($tone_fussing | crying)) ($tone_stay | $tone_do_not | $tone_stop | $tone_speak | $tone_attacks |
        you (must | need | should | have))"
      no_match: [Your post was removed. Please keep it civil., Please be respectful and follow our code of conduct.]
