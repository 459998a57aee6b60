package dev.podium.bench.data;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.SplittableRandom;

/** Sales in 100,000 stores. A quarter of the rows have a product with a comma in its name, which needs quotes. */
final class Sales implements Rows {
    private static final int STORES = 100_000;
    private static final int ROW_BYTES = 54;
    private static final List<String> COLUMNS =
            List.of("id", "date", "store", "customer", "product", "quantity", "amount");

    enum Style {
        CSV,
        ALL_QUOTED,
        JSON
    }

    private final SplittableRandom random;
    private final Style style;
    private final int customers;
    private final Pool plainProducts;
    private final Pool commaProducts;
    private final byte[][] dates = new byte[3 * 365][];
    /** What comes before each cell, and last what ends the row. */
    private final byte[][] glue = new byte[COLUMNS.size() + 1][];

    private long id;

    Sales(Style style, int customers, SplittableRandom random) {
        this.random = random;
        this.style = style;
        this.customers = customers;
        plainProducts = new Pool(3000, 0.8, 10, unused -> Script.LATIN.name(1, random));
        commaProducts =
                new Pool(1000, 0.8, 10, unused -> Script.LATIN.name(1, random) + ", " + Script.LATIN.word(20, random));
        Arrays.setAll(
                dates, day -> LocalDate.of(2022, 1, 1).plusDays(day).toString().getBytes(UTF_8));
        String[] between = switch (style) {
            case CSV -> new String[] {"", ",", ",", ",", ",", ",", ",", "\n"};
            case ALL_QUOTED -> new String[] {"\"", "\",\"", "\",\"", "\",\"", "\",\"", "\",\"", "\",\"", "\"\n"};
            case JSON ->
                new String[] {
                    "{\"id\":",
                    ",\"date\":\"",
                    "\",\"store\":",
                    ",\"customer\":\"",
                    "\",\"item\":{\"product\":\"",
                    "\",\"quantity\":",
                    "},\"amount\":",
                    "}\n"
                };
        };
        Arrays.setAll(glue, cell -> between[cell].getBytes(UTF_8));
    }

    /** Returns how many customers to draw from, so that 10 million rows have about 4 million different ones. */
    static int customersFor(long size) {
        return (int) (1 + size / ROW_BYTES * 45 / 100);
    }

    void writeCustomers(Path file) throws IOException {
        Pool cities = new Pool(5000, 0.9, 3, unused -> Script.LATIN.name(1, random));
        try (Sink out = new Sink(file)) {
            out.put("customer,name,city\n");
            for (int customer = 0; customer < customers; customer++) {
                out.put('C').padded(customer, 8).put(',').put(Script.LATIN.name(2, random));
                out.put(',').put(cities.next(random)).put('\n');
            }
        }
    }

    @Override
    public void header(Sink out) throws IOException {
        if (style != Style.JSON) {
            for (int cell = 0; cell < COLUMNS.size(); cell++) {
                out.put(glue[cell]).put(COLUMNS.get(cell));
            }
            out.put(glue[COLUMNS.size()]);
        }
    }

    @Override
    public void next(Sink out) throws IOException {
        out.put(glue[0]).number(++id).put(glue[1]).put(dates[random.nextInt(dates.length)]);
        out.put(glue[2]).number(1 + random.nextInt(STORES));
        out.put(glue[3]).put('C').padded(random.nextInt(customers), 8).put(glue[4]);
        if (random.nextInt(4) > 0) {
            out.put(plainProducts.next(random));
        } else if (style == Style.CSV) {
            out.put('"').put(commaProducts.next(random)).put('"');
        } else {
            out.put(commaProducts.next(random));
        }
        int quantity = 1 + random.nextInt(1 + random.nextInt(12));
        long price = 50L + random.nextInt(100 << random.nextInt(3, 10));
        out.put(glue[5]).number(quantity).put(glue[6]).money(quantity * price).put(glue[7]);
    }
}
