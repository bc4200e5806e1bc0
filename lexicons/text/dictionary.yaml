# What the default dictionary lacks. Model-written.
version: 1

words: [etc, eg, ie, vs, mr, mrs, ms, dr, st, ok, tv, pc, iq, usa, uk, eu, un, dna, ceo, phd, pm, km, kg, mph, pre, neo,
  alt, app, apps, selfie, selfies, smartphone, smartphones, podcast, podcasts, meme, memes, wifi, grey, tyre, tyres,
  cheque, cheques, aluminium, mould, plough, whilst, amongst, learnt, spelt, practise, practised, practising, maths]

# It is American. A word that one of these changes makes known is English too. Each key is a regular expression.
variants:
  '(?<=\w\w)our': or
  '(?<=\w\w[iy])s(?=e|ing|ation|able)': z
  '(?<=\w[bt])re(?=s?$)': er
  '(?<=\w[bt])red$': ered
  '(?<=\w\w[aeiou])ll(?=ed|ing|er|or|ous)': l
  'enc(?=es?$|eless)': ens
  'ogue(?=s?$)': og
  '(?<=\w)[ao]e(?=[dmstn]\w)': e
  '(?<=gram)me(?=s?$)': ''
  '^scept': skept
  '(?<=judg|ledg)e(?=ment)': ''
