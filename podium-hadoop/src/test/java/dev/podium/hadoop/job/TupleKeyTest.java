package dev.podium.hadoop.job;

import static java.lang.Integer.signum;
import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.io.IOException;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.Random;
import org.apache.hadoop.io.BytesWritable;
import org.apache.hadoop.io.DataInputBuffer;
import org.apache.hadoop.io.DataOutputBuffer;
import org.apache.hadoop.io.RawComparator;
import org.junit.jupiter.api.Test;

class TupleKeyTest {
    /** The twin. Hexadecimal text sorts as unsigned bytes do. */
    private record Plain(String group, String order) {
        static Plain draw(Random random) {
            return new Plain(hex(random), hex(random));
        }

        private static String hex(Random random) {
            StringBuilder hex = new StringBuilder("61".repeat(random.nextInt(4) == 0 ? 150 : 0));
            random.ints(random.nextInt(3), 0, 4).forEach(i -> hex.append("007f80ff", 2 * i, 2 * i + 2));
            return hex.toString();
        }

        /** The key is taken from the middle of an array, between bytes that must not count. */
        TupleKey key(Random random) {
            byte[] bytes = HexFormat.of()
                    .parseHex("ee" + group + order + HexFormat.of().toHexDigits(random.nextLong()));
            int groupEnd = 1 + group.length() / 2;
            return new TupleKey()
                    .set(
                            Arrays.copyOf(bytes, bytes.length + ByteBuf.SLACK),
                            1,
                            groupEnd,
                            groupEnd + order.length() / 2);
        }
    }

    @Test
    void ordersGroupsAndPartitionsAsItsTwinDoes() throws IOException {
        Random random = new Random(1);
        TupleKey reused = new TupleKey();
        for (int round = 0; round < 5000; round++) {
            Plain a = Plain.draw(random);
            Plain b = Plain.draw(random);
            TupleKey first = a.key(random);
            TupleKey second = b.key(random);

            check(new TupleKey.KeyOrder(), first, second, (a.group + a.order).compareTo(b.group + b.order));
            check(new TupleKey.GroupOrder(), first, second, a.group.compareTo(b.group));
            int reducers = 1 + random.nextInt(7);
            assertThat(partition(first, reducers))
                    .isBetween(0, reducers - 1)
                    .isEqualTo(partition(new Plain(a.group, b.order).key(random), reducers));

            DataOutputBuffer out = new DataOutputBuffer();
            first.write(out);
            DataInputBuffer in = new DataInputBuffer();
            in.reset(out.getData(), out.getLength());
            reused.readFields(in);
            assertThat(reused).isEqualTo(first).hasSameHashCodeAs(first).hasToString(a.group + a.order);
            check(new TupleKey.GroupOrder(), reused, first, 0);
        }
    }

    private static int partition(TupleKey key, int reducers) {
        return new TupleKey.ByGroup().getPartition(key, new BytesWritable(), reducers);
    }

    private static void check(RawComparator<TupleKey> order, TupleKey a, TupleKey b, int expected) throws IOException {
        DataOutputBuffer out = new DataOutputBuffer();
        out.write(0xFF);
        a.write(out);
        int middle = out.getLength();
        b.write(out);
        int raw = order.compare(out.getData(), 1, middle - 1, out.getData(), middle, out.getLength() - middle);

        assertThat(signum(raw)).as("%s and %s, raw", a, b).isEqualTo(signum(expected));
        assertThat(signum(order.compare(a, b))).as("%s and %s", a, b).isEqualTo(signum(expected));
    }
}
