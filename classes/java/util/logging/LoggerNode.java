package java.util.logging;

import java.util.ArrayList;

/** The tree of the loggers' names, with a node for each name and for each part of one up to a dot. */
final class LoggerNode {
    private static final LoggerNode ROOT = new LoggerNode(null, "");

    /** The nodes by name, in chains. A HashMap would add a tenth to the image of a program that only logs. */
    private static LoggerNode[] table = {ROOT};
    private static int count = 1;

    static {
        ROOT.logger = new Logger(null, "", Level.INFO, new ConsoleHandler());
    }

    private final String name;
    private final LoggerNode parent;
    private final LoggerNode nextSibling;
    private LoggerNode firstChild;
    private LoggerNode nextInChain;
    /** Null if only longer names have loggers. */
    private Logger logger;

    private LoggerNode(LoggerNode parent, String name) {
        this.name = name;
        this.parent = parent;
        nextSibling = parent == null ? null : parent.firstChild;
        if (parent != null) {
            parent.firstChild = this;
        }
    }

    static synchronized Logger find(String name) {
        LoggerNode node = named(name);
        return node == null ? null : node.logger;
    }

    /** A new logger comes between its nearest ancestor and its nearest descendants. */
    static synchronized Logger findOrMake(String name) {
        Logger known = find(name);
        if (known != null) {
            return known;
        }
        LoggerNode node = ROOT;
        Logger above = null;
        for (int end = 0; end < name.length();) {
            above = node.logger != null ? node.logger : above;
            end = name.indexOf('.', end + 1);
            end = end < 0 ? name.length() : end;
            node = node.child(name.substring(0, end));
        }
        node.logger = new Logger(above, name, null, null);
        for (LoggerNode each = node.next(node, true); each != null; each = each.next(node, each.logger == null)) {
            if (each.logger != null) {
                each.logger.parent = node.logger;
            }
        }
        return node.logger;
    }

    static synchronized ArrayList<Logger> all() {
        ArrayList<Logger> loggers = new ArrayList<>();
        for (LoggerNode each = ROOT; each != null; each = each.next(ROOT, true)) {
            if (each.logger != null) {
                loggers.add(each.logger);
            }
        }
        return loggers;
    }

    private static LoggerNode named(String name) {
        LoggerNode node = table[name.hashCode() & table.length - 1];
        while (node != null && !node.name.equals(name)) {
            node = node.nextInChain;
        }
        return node;
    }

    private LoggerNode child(String childName) {
        LoggerNode node = named(childName);
        if (node != null) {
            return node;
        }
        if (count == table.length) {
            table = new LoggerNode[2 * table.length];
            for (LoggerNode each = ROOT; each != null; each = each.next(ROOT, true)) {
                each.enter();
            }
        }
        node = new LoggerNode(this, childName);
        node.enter();
        count++;
        return node;
    }

    private void enter() {
        int slot = name.hashCode() & table.length - 1;
        nextInChain = table[slot];
        table[slot] = this;
    }

    /** The next node of a walk below the top, parents first, or null at its end. */
    private LoggerNode next(LoggerNode top, boolean descends) {
        if (descends && firstChild != null) {
            return firstChild;
        }
        LoggerNode node = this;
        while (node != top && node.nextSibling == null) {
            node = node.parent;
        }
        return node == top ? null : node.nextSibling;
    }
}
