version: 1
rules:
  - id: formulae.dismissal.fuck_off
    label: DISMISSAL
    subtype: sending_away
    certainty: likely
    description: Sends the addressee away with an oath.
    phrase:
      - -(to | i | we | they | me | him | them | the | a | would | will | not) (fuck | piss | sod | bugger | f | eff)
          right? off !(the | a | my | his | her | their | people | some | everyone | someone | all)
      - $order_start [(fuck | piss | sod | bugger | buzz | screw | shove | clear) off] $order_end
      - $order_start [get $the_hell (out | off | away | lost)]
    match: ["Kindly [sod off].", "[gtfo]"]
    no_match: [That will piss off the neighbours., We had to bugger off early.]

  - id: formulae.dismissal.go_away
    label: DISMISSAL
    subtype: sending_away
    certainty: likely
    description: Sends the addressee away.
    phrase:
      - $order_start [(go away | get lost | go home !(and | if | now | before | first) | get out of here |
          take a hike | beat it | run along | move along | get out | get off (the internet | reddit | my lawn |
          this _) | leave (me | us) alone | get bent | get stuffed | scram | begone)] ($order_end | with)
      - $order_start [(go | crawl | run | slither) on? back (to | under | in | into) (your | where | whatever | the hole |
          <slash> | r <slash>)] !(_? $earlier_state | you (were | left | started))
      - ^^ $order_filler{0,3} [go back to] !(_{0,2} $earlier_state | (using | the way | what) | <number> | <code> |
          <url>)
      - $order_start [go (troll | bother | cry | whine | play (with your | in traffic | somewhere) | waste |
          find (someone | something) else | eat a | pound sand | fly a kite | jump (in | off) | (somewhere |
          someplace) else | elsewhere)]
      - ^^ $order_filler{0,2} [go (join | tell | hug | cry to | suck | enjoy | hang out | live in | peddle | spread |
          preach) _? your]
      - $order_start [get out of? your (bubble | echo chamber | _{0,2} (basement | circlejerk | circlejerks |
          fantasyland))]
      - ^ (have a nice life | good day (to you)? ,? sir <stop>)
      - i will? bid you (goodbye | good day | farewell | adieu)
      - $order_start [take your !(money | business | custom) _{1,3} (elsewhere | somewhere else)]
      - $order_start [get out of (my | our | this) (country | state | house | face | sight | thread | sub | subreddit |
          mentions | town | city)]
      - ^^ $order_filler{0,2} [(enjoy | have fun (in | with) | good luck with) your $any_modifier{0,2} (echo chamber |
          bubble | ban | delusions | ignorance | downvotes | circlejerk | fantasy | safe space | miserable | sad |
          pathetic)]
      - do not let the door hit you
      - ^ good riddance
      - (troll | whine | cry | spam | preach | peddle _{1,3}) (elsewhere | somewhere else)
      - if you do not like it ,? (then | you can)? [(leave | get out)] <end>
      - you are not (welcome | wanted) here
      - ^ (you are dismissed | off you go <stop> | on your bike <stop>)
      - ^ $order_filler{0,2} [(do not bother (responding | replying) | and do not come back)]
      - $clause_opening [go $any_modifier somewhere else]
      - (run along | move along) (elsewhere | now | little)
      - $clause_opening [(time for you to (be gone | go away | leave <end>) | get banned | take your $any_modifier{0,3}
          (with you | and (go | leave | shove)))]
      - $clause_opening [(enjoy | have fun) (being $scornful | marinating in your | wallowing in your | hell)]
      - $clause_opening [spare (me | us) (the | your) !(details | trouble)]
      - $order_start [(go | move) on? back to $any_modifier{1,2} (where you belong | you $epithet)]
      - $order_start [(pop | slink | get) back (under | into) (your | the) (rock | bridge | hole | cave)]
      - ^ $order_filler{0,2} [(do not come back | enjoy the echo chamber | bye felicia | please leave <end> | just
          leave <end>)]
    match: ["Just [go away], please.", "[Crawl back under your] rock."]
    no_match: [The rash didn't go away., You can get lost in those woods., Go back to step two.]

  - id: formulae.dismissal.get_over_it
    label: DISMISSAL
    subtype: brush_off
    certainty: likely
    description: Brushes the addressee off.
    phrase:
      - $order_start [get $the_hell? over (it | yourself | yourselves)] !being
      - $order_start [get a $expletive? (life | grip | clue | hobby | brain)] !(jacket | vest | raft | sentence)
          ($order_end | on (yourself | reality))
      - $clause_opening [(deal with it | suck it up | get used to it | live with it | get a job | get real | spare me |
          give me a break)] (<stop> | ,? ($address | $insult_noun | buttercup | snowflake | baby | $any_modifier?
          $group_noun <end>))
      - $order_start [(get (some | professional) | seek (some | professional)?) help] (<stop> | ,? ($address |
          $insult_noun))
      - $order_start [(cry me a river | cry (more | harder) | mind your own ($expletive? business | <end>) |
          get out more | knock it $the_hell? off | (stop | quit) trolling | get your shit together | troll on |
          touch grass | get off your high horse | talk to the hand)]
      - $order_start [(stop | quit | do not) (wasting | waste) (my | our | everyone 's | people 's) time]
      - $clause_opening [(get rekt | take your (happy | crazy) pills | stick your head back in the sand)]
    match: ["You lost, [get over it].", "[Get a life], mate."]
    no_match: [It took me years to get over it., Get a life jacket.]

  - id: formulae.dismissal.nobody_cares
    label: DISMISSAL
    subtype: brush_off
    certainty: likely
    description: Says that the addressee's words are of no interest.
    phrase:
      - (no one | nobody) here? $intensifier? (cares | gives a $expletive? (fuck | shit | damn | crap)) (about | what |
          if | that) (you | your)
      - $clause_opening [(no one | nobody) here? $intensifier? (cares | gives a $expletive? (fuck | shit | damn |
          crap))] (<stop> | ,? $address)
      - ^ (no one | nobody) asked (you | for your | <stop>)
      - i $intensifier? (do not give (a | two) flying? (fuck | shit | damn | crap | fucks | shits) |
          could not? care less) (about | what) (you | your)
      - i do not care (what you think | about your (opinion | feelings))
      - (i am | we are) done (with | talking (to | with) | arguing with | responding to | replying to |
          wasting _ time on) you
      - i am not (arguing with | talking to | responding to) you anymore
      - you are not worth (my | the | anyone 's) (time | effort)
      - i (do not | have no) have? (any more | anymore | the)? time for ($epithet | you <end> | your | people like you)
      - ^^ $order_filler{0,2} ,? [(who cares | whatever $address | whatever ,? $insult_noun)] <stop>
      - i (did not ask | was not asking) for your (opinion | input | advice)
      - (not going to | will not | not) (waste | wasting) (any more | any | my | more){1,2} time (on | with |
          arguing with | talking to) you
      - you are just? wasting (my | our | everyone 's) time
      - i have nothing (left | more | else) to say to you
      - you are not worth (arguing | talking | responding | replying | it)
      - (is | are) none of your $expletive? (business | concern)
      - ^ none of your $expletive? business
      - ^ $order_filler{0,2} [(i am | we are) $intensifier? done (here | talking | arguing | with this (conversation |
          discussion | thread))] <end>
      - i am $intensifier{1,2} done with you
      - i (will not | am not going to | refuse to) bother (to respond | to reply | responding | replying | arguing) (to |
          with) you
      - i have no (desire | wish | interest | time) (to | in) (engage | engaging | argue | arguing | talk | talking)
          with (trolls | $rude_name | people like you)
      - ^ $order_filler{0,2} [i am? done wasting my (time | breath)]
      - ^^ done wasting my (time | breath)
      - your (opinion | opinions) (no longer (matter | matters) | (means | mean) nothing | (is | are) worthless)
      - your _{1,4} (is | are) of no (concern | interest) to? (me | us)
      - ^ who $expletive cares what
      - (is | are) $intensifier? (not | none of) your $expletive business
      - (do not | never) bother (replying | responding | answering) <end>
      - i am just? wasting my (breath | time (on | with) you)
      - (no point | no use | pointless | a waste of time) (in | to)? (arguing | talking | debating | discussing |
          argue | talk) _? (with | to) (you | people like you | someone)
    match: ["[Nobody cares what you] think.", "[I'm done with you]."]
    no_match: [Nobody cares for the garden now., I'm done with your draft.]
