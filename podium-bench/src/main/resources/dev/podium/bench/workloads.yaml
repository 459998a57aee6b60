# A workload asks one question of Podium and of each peer.
#
#   target   the lead that Podium should have over the faster peer
#   input    a Dataset; every command runs in its folder
#   piped    a file that is given on standard input
#   podium   arguments, separated by single spaces
#   duckdb   queries that give Podium's rows in Podium's order, without the rank
#   polars   the same, as expressions for a LazyFrame
#   engines  the Polars engines to run them on
#   shell    a pipeline that ends in the output of uniq -c
#
# Where several queries or engines are listed, each is tried and the fastest is timed. To give a peer a better
# query, add it to the list. $name stands for one of that peer's snippets below.

duckdb:
  script: |
    SET autoinstall_known_extensions = false;
    SET preserve_insertion_order = false;
    COPY ($query) TO '/dev/stdout' (FORMAT csv, DELIMITER '\t', QUOTE '', HEADER false, USE_TMP_FILE false);
  unquoted: auto_detect = false, quote = '', escape = ''
  quoted: auto_detect = false, quote = '"', escape = '"'
  rating_options: >-
    $unquoted, header = true, columns = {userId: 'INT', movieId: 'INT', rating: 'DOUBLE', timestamp: 'BIGINT'}
  ratings: read_csv('ratings.csv', $rating_options)
  movies: >-
    read_csv('movies.csv', $quoted, header = true, columns = {movieId: 'INT', title: 'TEXT', genres: 'TEXT'})
  best_films: >-
    SELECT movieId, title, score, n
    FROM (SELECT movieId, avg(rating) score, count(*) n FROM ratings GROUP BY 1 HAVING n >= 50
          ORDER BY score DESC, n DESC, movieId LIMIT 30)
    LEFT JOIN $movies USING (movieId) ORDER BY score DESC, n DESC, movieId
  sales: >-
    read_csv('sales.csv', $quoted, header = true, columns = {id: 'BIGINT', date: 'DATE', store: 'INT',
    customer: 'TEXT', product: 'TEXT', quantity: 'INT', amount: 'DOUBLE'})
  customers: >-
    read_csv('customers.csv', $unquoted, header = true, columns = {customer: 'TEXT', name: 'TEXT', city: 'TEXT'})
  line_options: >-
    $unquoted, header = false, delim = '\t', columns = {line: 'TEXT'}
  pieces: SELECT unnest(string_split(line, ' ')) piece FROM read_csv('prose.txt', $line_options)
  word: >-
    '\pL+(?:''\pL+)*'
  # Counting the pieces between spaces first leaves little for the regular expression to do.
  word_counts: >-
    SELECT word, sum(n) n
    FROM (SELECT unnest(regexp_extract_all(lower(replace(piece, chr(8217), '''')), $word)) word, n
          FROM (SELECT piece, count(*) n FROM ($pieces) GROUP BY 1)) GROUP BY 1
  first_field: >-
    $unquoted, header = false, delim = ' ', columns = {ip: 'TEXT'}, strict_mode = false
  log_fields: >-
    $quoted, header = false, delim = ' ', columns = {ip: 'TEXT', ident: 'TEXT', login: 'TEXT', time: 'TEXT',
    zone: 'TEXT', request: 'TEXT', status: 'INT', bytes: 'BIGINT', referer: 'TEXT', agent: 'TEXT'}
  most_frequent: GROUP BY 1 ORDER BY 2 DESC, 1 LIMIT 10
  best: GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 1 LIMIT 10

polars:
  script: |
    import sys, polars as pl
    c, n = pl.col, pl.len().alias('n')
    def best(frame, k, scores, keys):
        by, falling = scores + keys, [True] * len(scores) + [False] * len(keys)
        frame = frame.sort(by, descending=falling)
        return frame.head(k) if k else frame
    def frequent(frame, *keys):
        return best(frame.group_by(*keys).agg(n), 10, ['n'], list(keys))
    def measured(frame, key, score):
        return best(frame.group_by(key).agg(score.alias('score'), n), 10, ['score', 'n'], [key])
    def lines(path):
        return pl.scan_csv(path, has_header=False, separator='\t', quote_char=None, schema={'line': pl.String})
    def pieces(path):
        return lines(path).select(c('line').str.split(' ')).explode('line', empty_as_null=False)
    def addresses(path):
        return pl.scan_csv(path, has_header=False, separator=' ', quote_char=None, infer_schema=False,
                           truncate_ragged_lines=True).select(ip=pl.first())
    def ratings(path='ratings.csv'):
        return pl.scan_csv(path, quote_char=None, schema={
            'userId': pl.Int32, 'movieId': pl.Int32, 'rating': pl.Float64, 'timestamp': pl.Int64})
    def movies():
        return pl.scan_csv('movies.csv', schema={'movieId': pl.Int32, 'title': pl.String, 'genres': pl.String})
    def best_films(ratings):
        films = ratings.group_by('movieId').agg(c('rating').mean().alias('score'), n).filter(c('n') >= 50)
        return best(films.join(movies(), on='movieId', how='left'), 30, ['score', 'n'], ['movieId']
                    ).select('movieId', 'title', 'score', 'n')
    def sales():
        return pl.scan_csv('sales.csv', schema={'id': pl.Int64, 'date': pl.String, 'store': pl.Int32,
            'customer': pl.String, 'product': pl.String, 'quantity': pl.Int32, 'amount': pl.Float64})
    ($query).collect(engine='$engine').write_csv(
        sys.stdout.buffer, separator='\t', quote_style='never', include_header=False)
  word_counts: >-
    pieces('prose.txt').group_by('line').agg(n)
    .select('n', word=c('line').str.replace_all('\u2019', "'", literal=True).str.to_lowercase()
    .str.extract_all(r"\pL+(?:'\pL+)*")).explode('word', empty_as_null=False, keep_nulls=False)
    .group_by('word').agg(c('n').sum())
  customers: pl.scan_csv('customers.csv', quote_char=None, infer_schema=False)

workloads:
  - name: films
    title: "Films: join, average, top 30"
    suite: main
    target: 2
    input: RATINGS
    podium: top ratings.csv -g movieId --by avg(rating) --join movies.csv --show title --min-count 50 -k 30
    duckdb:
      - WITH ratings AS (FROM $ratings) $best_films
    polars:
      - best_films(ratings())
    engines: [streaming]

  - name: words
    title: Words between white space
    suite: main
    target: 2
    input: WORDS
    podium: words words.txt --tokens whitespace --keep-case
    duckdb:
      - >-
        SELECT word, count(*)
        FROM (SELECT unnest(string_split(line, ' ')) word FROM read_csv('words.txt', $line_options)) $most_frequent
    polars:
      - frequent(pieces('words.txt'), 'line')
    engines: [streaming]

  - name: addresses
    title: Top addresses in an access log
    suite: main
    target: 2
    input: LOG
    podium: top access.log -g ip
    duckdb:
      - SELECT ip, count(*) FROM read_csv('access.log', $first_field) $most_frequent
      - SELECT ip, count(*) FROM read_csv('access.log', $log_fields) $most_frequent
      - SELECT line[:strpos(line, ' ') - 1], count(*) FROM read_csv('access.log', $line_options) $most_frequent
    polars:
      - frequent(addresses('access.log'), 'ip')
    engines: [streaming]

  - name: customers
    title: Sum by customer, millions of keys
    suite: main
    target: 2
    input: SALES
    podium: top sales.csv -g customer --by sum(amount)
    duckdb:
      - SELECT customer, sum(amount), count(*) FROM $sales $best
    polars:
      - measured(sales(), 'customer', c('amount').sum())
    engines: [streaming]

  - name: stores
    title: Top 3 rows for each of 100,000 stores
    suite: main
    target: 2
    input: SALES
    podium: top sales.csv --by amount --per store -k 3
    # The id rises with the input's order, which settles ties. Folded into the amount, it makes one number to rank by.
    duckdb:
      - >-
        SELECT store, sale.* FROM (
          SELECT store, unnest(max_by({id: id, date: date, customer: customer, product: product, quantity: quantity,
            amount: amount}, amount * 1e12 - id, 3)) sale FROM $sales GROUP BY 1)
        ORDER BY store, sale.amount DESC, sale.id
      - >-
        SELECT store, id, date, customer, product, quantity, amount FROM $sales
        QUALIFY row_number() OVER (PARTITION BY store ORDER BY amount DESC, id) <= 3
        ORDER BY store, amount DESC, id
      - >-
        SELECT store, id, date, customer, product, quantity, amount FROM $sales
        WHERE id IN (SELECT unnest(max_by(id, amount * 1e12 - id, 3)) FROM $sales GROUP BY store)
        ORDER BY store, amount DESC, id
    polars:
      - >-
        sales().filter(c('amount').rank('ordinal', descending=True).over('store') <= 3)
        .sort('store', 'amount', 'id', descending=[False, True, False]).select('store', pl.exclude('store'))
      - >-
        sales().filter(c('amount') >= c('amount').top_k(3).min().over('store'))
        .sort('store', 'amount', 'id', descending=[False, True, False])
        .group_by('store', maintain_order=True).head(3)
    engines: [streaming, in-memory]

  - name: english
    title: Unicode words, English
    suite: features
    target: 1.5
    input: ENGLISH
    podium: words prose.txt
    duckdb:
      - FROM ($word_counts) ORDER BY n DESC, word LIMIT 10
    polars:
      - best($word_counts, 10, ['n'], ['word'])
    engines: [streaming]

  - name: korean
    title: Unicode words, Korean
    suite: features
    target: 1.5
    input: KOREAN
    podium: words prose.txt
    duckdb:
      - FROM ($word_counts) ORDER BY n DESC, word LIMIT 10
    polars:
      - best($word_counts, 10, ['n'], ['word'])
    engines: [streaming]

  - name: russian
    title: Unicode words, Russian
    suite: features
    target: 1.5
    input: RUSSIAN
    podium: words prose.txt
    duckdb:
      - FROM ($word_counts) ORDER BY n DESC, word LIMIT 10
    polars:
      - best($word_counts, 10, ['n'], ['word'])
    engines: [streaming]

  - name: initials
    title: All words, per initial
    suite: features
    target: 1.5
    input: ENGLISH
    podium: words prose.txt --per initial --all
    duckdb:
      - SELECT word[1], word, n FROM ($word_counts) ORDER BY 1, n DESC, word
    polars:
      - >-
        $word_counts.select(c('word').str.head(1).alias('initial'), 'word', 'n')
        .sort('initial', 'n', 'word', descending=[False, True, False])
    engines: [streaming]

  - name: lines
    title: Whole lines
    suite: features
    target: 1.5
    input: LINES
    podium: top lines.txt
    duckdb:
      - SELECT line, count(*) FROM read_csv('lines.txt', $line_options) $most_frequent
    polars:
      - frequent(lines('lines.txt'), 'line')
      - frequent(pl.scan_lines('lines.txt', name='line'), 'line')
    engines: [streaming]
    shell: sort lines.txt | uniq -c | sort -rn

  - name: bayes
    title: Bayesian average, per genre
    suite: features
    target: 1.5
    input: RATINGS
    podium: top ratings.csv -g movieId --by bayes(rating) --join movies.csv --show title --per split(genres,'|') -k 3
    duckdb:
      - >-
        SELECT genre, movieId, title, score, n FROM (
          SELECT *, unnest(string_split(genres, '|')) genre FROM (
            SELECT movieId, n, (total + 50 * sum(total) OVER () / sum(n) OVER ()) / (n + 50) score
            FROM (SELECT movieId, sum(rating) total, count(*) n FROM $ratings GROUP BY 1))
          JOIN $movies USING (movieId))
        QUALIFY row_number() OVER (PARTITION BY genre ORDER BY score DESC, n DESC, movieId) <= 3
        ORDER BY genre, score DESC, n DESC, movieId
    polars:
      - >-
        ratings().group_by('movieId').agg(c('rating').sum(), n)
        .with_columns(score=(c('rating') + 50 * c('rating').sum() / c('n').sum()) / (c('n') + 50))
        .join(movies(), on='movieId').with_columns(c('genres').str.split('|')).explode('genres', empty_as_null=False)
        .sort('genres', 'score', 'n', 'movieId', descending=[False, True, True, False])
        .group_by('genres', maintain_order=True).head(3).select('genres', 'movieId', 'title', 'score', 'n')
    engines: [streaming]

  - name: several-keys
    title: Several keys
    suite: features
    target: 1.5
    input: SALES
    podium: top sales.csv -g store,quantity --by sum(amount)
    duckdb:
      - >-
        SELECT store, quantity, sum(amount), count(*) FROM $sales GROUP BY 1, 2 ORDER BY 3 DESC, 4 DESC, 1, 2 LIMIT 10
    polars:
      - >-
        best(sales().group_by('store', 'quantity').agg(c('amount').sum(), n), 10, ['amount', 'n'], ['store', 'quantity'])
    engines: [streaming]

  - name: long-keys
    title: "Long keys: referers"
    suite: features
    target: 1.5
    input: LOG
    podium: top access.log -g referer
    duckdb:
      - SELECT referer, count(*) FROM read_csv('access.log', $log_fields) $most_frequent
      - >-
        SELECT referer, count(*) FROM read_csv('access.log', $unquoted, header = false, delim = '"', strict_mode = false,
        columns = {a: 'TEXT', b: 'TEXT', c: 'TEXT', referer: 'TEXT'}) $most_frequent
    polars:
      - >-
        frequent(pl.scan_csv('access.log', has_header=False, separator='"', quote_char=None, infer_schema=False), 'column_4')
      - >-
        frequent(pl.scan_csv('access.log', has_header=False, separator=' ', infer_schema=False), 'column_9')
    engines: [streaming, in-memory]

  - name: ten-keys
    title: Ten keys
    suite: features
    target: 1.5
    input: RATINGS
    podium: top ratings.csv -g rating
    duckdb:
      - SELECT rating, count(*) FROM $ratings $most_frequent
    polars:
      - frequent(ratings(), 'rating')
      - frequent(pl.scan_csv('ratings.csv', quote_char=None, infer_schema=False), 'rating')
    engines: [streaming, in-memory]

  - name: where
    title: Filtered rows
    suite: features
    target: 1.5
    input: RATINGS
    podium: top ratings.csv -g movieId --where rating>=4 --where timestamp>=1262304000
    duckdb:
      - SELECT movieId, count(*) FROM $ratings WHERE rating >= 4 AND timestamp >= 1262304000 $most_frequent
    polars:
      - frequent(ratings().filter(c('rating') >= 4, c('timestamp') >= 1262304000), 'movieId')
    engines: [streaming]

  - name: unix-times
    title: "Time keys: month of a Unix time"
    suite: features
    target: 1.5
    input: RATINGS
    podium: top ratings.csv -g month(timestamp)
    duckdb:
      - >-
        SELECT strftime(make_timestamp(day * 86400000000), '%Y-%m'), sum(n)
        FROM (SELECT timestamp // 86400 AS day, count(*) n FROM $ratings GROUP BY 1) $most_frequent
    polars:
      - >-
        best(ratings().group_by(day=c('timestamp') // 86400).agg(n)
        .group_by(month=c('day').cast(pl.Date).dt.strftime('%Y-%m')).agg(c('n').sum()), 10, ['n'], ['month'])
    engines: [streaming]

  - name: dates
    title: "Time keys: month of a date"
    suite: features
    target: 1.5
    input: SALES
    podium: top sales.csv -g month(date) --by sum(amount)
    duckdb:
      - >-
        SELECT strftime(date, '%Y-%m'), sum(total), sum(n)
        FROM (SELECT date, sum(amount) total, count(*) n FROM $sales GROUP BY 1) $best
    polars:
      - measured(sales().with_columns(c('date').str.head(7)), 'date', c('amount').sum())
      - >-
        best(sales().group_by('date').agg(c('amount').sum(), n).group_by(c('date').str.head(7))
        .agg(c('amount', 'n').sum()), 10, ['amount', 'n'], ['date'])
    engines: [streaming]

  - name: distinct
    title: Distinct customers of each store
    suite: features
    target: 1.5
    input: SALES
    podium: top sales.csv -g store --by distinct(customer)
    duckdb:
      - SELECT store, count(DISTINCT customer), count(*) FROM $sales $best
      - >-
        SELECT store, count(*), sum(n) FROM (SELECT store, customer, count(*) n FROM $sales GROUP BY 1, 2) $best
    polars:
      - measured(sales(), 'store', c('customer').n_unique())
    engines: [streaming, in-memory]

  - name: median
    title: Median amount of each store
    suite: features
    target: 1.5
    input: SALES
    podium: top sales.csv -g store --by median(amount)
    # Rounding lets medians that are equal as decimals tie as floating-point numbers too.
    duckdb:
      - SELECT store, round(median(amount), 3), count(*) FROM $sales $best
    polars:
      - >-
        best(sales().group_by('store').agg(c('amount').median(), n).with_columns(c('amount').round(3)),
        10, ['amount', 'n'], ['store'])
    engines: [streaming, in-memory]

  - name: all
    title: All customers, millions of rows out
    suite: features
    target: 1.5
    input: SALES
    podium: top sales.csv -g customer --by sum(quantity) --all
    duckdb:
      - SELECT customer, sum(quantity)::BIGINT, count(*) FROM $sales GROUP BY 1 ORDER BY 2 DESC, 3 DESC, 1
    polars:
      - best(sales().group_by('customer').agg(c('quantity').sum(), n), None, ['quantity', 'n'], ['customer'])
    engines: [streaming]

  - name: lookup
    title: A lookup of 5 million rows
    suite: features
    target: 1.5
    input: CUSTOMERS
    podium: top sales.csv -g city --by sum(amount) --join customers.csv
    duckdb:
      - SELECT city, sum(amount), count(*) FROM $sales LEFT JOIN $customers USING (customer) $best
      - >-
        SELECT city, sum(total), sum(n) FROM (SELECT customer, sum(amount) total, count(*) n FROM $sales GROUP BY 1)
        LEFT JOIN $customers USING (customer) $best
    polars:
      - measured(sales().join($customers, on='customer', how='left'), 'city', c('amount').sum())
      - >-
        best(sales().group_by('customer').agg(c('amount').sum(), n).join($customers, on='customer', how='left')
        .group_by('city').agg(c('amount', 'n').sum()), 10, ['amount', 'n'], ['city'])
    engines: [streaming]

  - name: wide
    title: 100 columns
    suite: features
    target: 1.5
    input: WIDE
    podium: top wide.csv -g f21 --by sum(f80)
    duckdb:
      - >-
        SELECT f21, sum(f80), count(*) FROM read_csv('wide.csv', header = true, delim = ',', quote = '', escape = '',
        sample_size = 1, auto_type_candidates = ['VARCHAR'], types = {f80: 'DOUBLE'}) $best
    polars:
      - >-
        measured(pl.scan_csv('wide.csv', quote_char=None, infer_schema=False, schema_overrides={'f80': pl.Float64}),
        'f21', c('f80').sum())
    engines: [streaming]

  - name: quoted
    title: Every cell quoted
    suite: features
    target: 1.5
    input: QUOTED
    podium: top sales.csv -g product --by sum(amount)
    duckdb:
      - SELECT product, sum(amount), count(*) FROM $sales $best
    polars:
      - measured(sales(), 'product', c('amount').sum())
    engines: [streaming]

  - name: stdin
    title: Films from standard input
    suite: features
    target: 1.5
    input: RATINGS
    piped: ratings.csv
    podium: top - -g movieId --by avg(rating) --join movies.csv --show title --min-count 50 -k 30
    duckdb:
      - WITH ratings AS (FROM read_csv('/dev/stdin', $rating_options)) $best_films
    polars:
      - best_films(ratings(sys.stdin.buffer.read()))
    engines: [streaming]

  - name: small-files
    title: Films from 10,000 files
    suite: features
    target: 1.5
    input: SMALL_FILES
    podium: top parts -g movieId --by avg(rating) --join movies.csv --show title --min-count 50 -k 30
    duckdb:
      - WITH ratings AS (FROM read_csv('parts/*.csv', $rating_options)) $best_films
    polars:
      - best_films(ratings('parts/*.csv'))
    engines: [streaming]

  - name: gzip
    title: Top addresses, gzip
    suite: formats
    target: 1
    input: GZIP
    podium: top access.log.gz -g ip
    duckdb:
      - SELECT ip, count(*) FROM read_csv('access.log.gz', $first_field) $most_frequent
      - SELECT ip, count(*) FROM read_csv('access.log.gz', $log_fields) $most_frequent
    polars:
      - frequent(addresses('access.log.gz'), 'ip')
    engines: [streaming]

  - name: zstd
    title: Top addresses, zstd
    suite: formats
    target: 1
    input: ZSTD
    podium: top access.log.zst -g ip
    duckdb:
      - SELECT ip, count(*) FROM read_csv('access.log.zst', $first_field) $most_frequent
      - SELECT ip, count(*) FROM read_csv('access.log.zst', $log_fields) $most_frequent
    polars:
      - frequent(addresses('access.log.zst'), 'ip')
    engines: [streaming, in-memory]

  - name: jsonl
    title: Sum by a nested key, JSON lines
    suite: formats
    target: 1
    input: JSONL
    podium: top sales.jsonl -g item.product --by sum(amount)
    duckdb:
      - >-
        SELECT item.product, sum(amount), count(*) FROM read_json('sales.jsonl', format = 'newline_delimited',
        columns = {item: 'STRUCT(product TEXT)', amount: 'DOUBLE'}) $best
    polars:
      - >-
        measured(pl.scan_ndjson('sales.jsonl', schema={'item': pl.Struct({'product': pl.String}), 'amount': pl.Float64})
        .unnest('item'), 'product', c('amount').sum())
    engines: [streaming]

  # Runs in the folder given by --movielens, and is measured against Polars alone.
  - name: movielens
    title: Films on ml-latest-small
    suite: startup
    target: 0.5
    input: RATINGS
    podium: top ratings.csv -g movieId --by avg(rating) --join movies.csv --show title --min-count 50 -k 30
    duckdb:
      - WITH ratings AS (FROM $ratings) $best_films
    polars:
      - best_films(ratings())
    engines: [streaming, in-memory]
