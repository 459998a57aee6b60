# Count the words, then order them by falling frequency under each first letter.
version: 1
steps:
  counts: words lighthouse.txt
  initials: top @counts --by count --per 'initial(word)' --all
