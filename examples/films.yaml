# Average each film's ratings, then join the titles and keep the best five.
version: 1
steps:
  averages: top ratings.csv -g filmId --by 'avg(rating)' --min-count 5
  best: top @averages --by avg_rating --join films.csv --show title,count -k 5
