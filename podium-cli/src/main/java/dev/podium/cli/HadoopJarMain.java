package dev.podium.cli;

import dev.podium.cli.options.Resources;

/** The entry point of podium-hadoop.jar. Whoever types {@code hadoop jar} means to use the cluster. */
public final class HadoopJarMain {
    private HadoopJarMain() {}

    public static void main(String[] args) {
        System.setProperty(Resources.DEFAULT_ENGINE, "hadoop");
        Main.main(args);
    }
}
