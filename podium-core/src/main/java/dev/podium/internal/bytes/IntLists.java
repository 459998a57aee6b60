package dev.podium.internal.bytes;

import java.util.List;

/** Turns the lists that plans are made with into the arrays that loops want. */
public final class IntLists {
    private IntLists() {}

    public static int[] toArray(List<Integer> list) {
        int[] array = new int[list.size()];
        for (int i = 0; i < array.length; i++) {
            array[i] = list.get(i);
        }
        return array;
    }
}
