version: 1
rules:
  - id: formulae.negative_expressive.curse
    label: NEGATIVE_EXPRESSIVE
    subtype: curse
    certainty: likely
    precision: 0.85
    measured_on: 164
    description: Curses the addressee.
    phrase:
      - -(the | to | a | will | would | not | what | can | could | they | i | as | holy | give | of | did | their |
          might | should | big | giant | clear | huge | final | is | means) (fuck | screw | ^ f | eff) (you | ya |
          yourself | yourselves | your self | all of? you | thyself | yaself) !(over | up | are (right | $intensifier?
          $praise) | out of)
      - ^ $order_filler{0,2} [(to hell with you | see you in hell | up yours | fuck your | screw your ($contribution |
          feelings))]
      - ($order_start | and | ^ !$negator _ &(suck | eat | kiss)) [(go to hell | (burn | rot) in hell | get fucked | eat
          (shit | a dick | a bag of dicks) | suck on? (a | my | your) _{0,2} (dick | dicks | cock | balls | nuts | penis
          | ass) | (bite | blow) me <end> | kiss my ass)]
      - (shove | stick) (it | that | (a | your) _{1,3}) right? up your
    match: ["Well, [screw you] then.", "[To hell with you].", "[Go to hell].", "[Shove it up your] chimney."]
    no_match: [The bank will screw you., Do what the fuck you like., Sinners go to hell., Damn you're good.]

  - id: formulae.negative_expressive.ill_wish
    label: NEGATIVE_EXPRESSIVE
    subtype: ill_wish
    certainty: likely
    precision: 0.92
    measured_on: 31
    description: Wishes the addressee harm.
    phrase:
      - $order_start [((kill | hang | shoot | neck | strangle) (yourself | yourselves | your self) | drop dead | die in
          a | drink bleach | choke on (it | your | a))] -(can kill yourself) !(gorgeous | in the foot | on | with | by |
          trying)
      - (go and? $expletive? die | (fuck off | eat shit | cancer) and die | you (and your _)? (deserve to | should just?
          | need to) (die | rot | suffer | be (shot | hanged | sterilized | put down)) <end>)
      - (hope (and pray)? that? | hopefully | ^ may) (you | your _) (all | both | or your _)? $expletive? $misfortune
      - (wish | (better | happier) (off | place)? if) you (were dead | (were | had) never been? born | died | would die
          | a _{0,3} death) | (world | everyone) (will | would) be (better off | a better place) without you
    ignore: [addressee, hypothetical]
    match:
      - "[Drop dead]."
      - "[You deserve to rot]."
      - I [hope you choke] on it.
      - We'd all be [better off if you were dead].
      - The [world would be better off without you].
    no_match: [I hope you get well., You could kill yourself on that ladder., She is drop dead gorgeous.]
