# A stored pipeline of version 1. Every later Podium must give it the same meaning.
version: 1
steps:
  best: top @totals --by sum_amount --show store -k 1
  totals: top sales.csv -g store --by 'sum(amount)' -o "store totals.csv"
  items-of-big-stores: >-
    top sales.csv -g item --join @totals --on store
    --where 'totals.sum_amount>5' --format csv
