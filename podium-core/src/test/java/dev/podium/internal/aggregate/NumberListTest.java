package dev.podium.internal.aggregate;

import static org.assertj.core.api.Assertions.assertThat;

import dev.podium.internal.bytes.ByteBuf;
import java.math.BigDecimal;
import org.junit.jupiter.api.Test;

class NumberListTest {
    @Test
    void numbersAtTheEdgeOfEachWidthComeBackAtTheCommonScale() {
        for (int bits = 0; bits < Integer.SIZE; bits++) {
            int edge = 1 << bits;
            for (int value : new int[] {edge, edge - 1, -edge, -edge - 1}) {
                int scale = bits % (NumberList.SCALE + 1);
                ByteBuf bytes = new ByteBuf(0);
                NumberList.write(new int[] {7, -1, value, 0, 7}, 1, 4, scale, bytes);
                long[] read = new long[4];

                assertThat(NumberList.read(bytes.bytes, 0, bytes.size, read, 1)).isEqualTo(4);
                long unit =
                        BigDecimal.ONE.movePointRight(NumberList.SCALE - scale).longValueExact();
                assertThat(read).containsExactly(0, -unit, value * unit, 0);
            }
        }
    }
}
