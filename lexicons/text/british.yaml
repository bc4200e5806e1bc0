# The default dictionary is American. A word that one of these changes makes known is English too.
# Each key is a regular expression. Model-written.
version: 1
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
