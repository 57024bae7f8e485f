package barebean.internal.net;

import barebean.internal.Seeds;

/** Gets a lease on an address, and keeps it (RFC 2131 and 2132). */
final class Dhcp extends Endpoint {
    private static final int SERVER_PORT = 67;
    private static final int CLIENT_PORT = 68;

    /** Offsets in a message. */
    private static final int TRANSACTION = 4;
    private static final int FLAGS = 10;
    private static final int CLIENT_ADDRESS = 12;
    private static final int YOUR_ADDRESS = 16;
    private static final int CLIENT_HARDWARE = 28;
    private static final int COOKIE = 236;
    private static final int OPTIONS = 240;

    /** Old relays drop a message that is shorter. */
    private static final int SHORTEST = 300;

    private static final int REQUEST_OVER_ETHERNET = 0x0101_0600;
    private static final int BOOT_REPLY = 2;
    private static final int ANSWER_BY_BROADCAST = 0x8000;
    private static final int MAGIC = 0x6382_5363;

    private static final int MASK = 1;
    private static final int ROUTER = 3;
    private static final int NAME_SERVERS = 6;
    private static final int HOST_NAME = 12;
    private static final int TIME_SERVERS = 42;
    private static final int WANTED_ADDRESS = 50;
    private static final int LEASE_TIME = 51;
    private static final int MESSAGE_TYPE = 53;
    private static final int SERVER = 54;
    private static final int WANTED_OPTIONS = 55;
    private static final int RENEWAL_TIME = 58;
    private static final int REBINDING_TIME = 59;
    private static final int END = 255;

    private static final int DISCOVER = 1;
    private static final int OFFER = 2;
    private static final int REQUEST = 3;
    private static final int ACK = 5;
    private static final int NAK = 6;

    private static final int SELECTING = 0;
    private static final int REQUESTING = 1;
    private static final int BOUND = 2;
    private static final int RENEWING = 3;

    private static final int MOST_REQUESTS = 4;

    /** So that no server can keep the board busy with renewing. */
    private static final int SHORTEST_LEASE_SECONDS = 4;

    /** A line to one peer has no Ethernet address, and uses this one. */
    private static final int MADE_UP_HARDWARE = 0x0200_0001;

    private int state;
    private int transaction;
    private int tries;
    private int offered;
    private int server;
    private long due;
    private long rebindAt;
    private long expiresAt = Stack.NEVER;

    Dhcp() {
        super(Ip.UDP);
        isListening = true;
        reuseAddress = true;
        register(0, CLIENT_PORT);
    }

    /** Looks for a server. An address that the board has stays in use meanwhile, and is asked for. */
    void discover() {
        offered = Ip.address;
        begin(SELECTING, 0);
    }

    void doubt() {
        if (state >= BOUND) {
            discover();
        }
    }

    private void begin(int newState, long time) {
        if (newState != REQUESTING) {
            transaction = (int) Seeds.next();
        }
        state = newState;
        tries = 0;
        due = time;
        Stack.wakeBy(time);
    }

    private void lose() {
        Ip.move(0, 0, 0);
        discover();
        expiresAt = Stack.NEVER;
    }

    @Override
    void tick(long now) {
        if (now >= expiresAt) {
            lose();
        } else if (now >= due && state == REQUESTING && tries == MOST_REQUESTS) {
            discover();
        }
        if (now >= due) {
            state = state == BOUND ? RENEWING : state;
            // 1, 2, 4 and then 8 seconds, and up to a quarter of one more so that boards do not ask in step.
            long pause = (Stack.SECOND << Math.min(tries++, 3)) + (Seeds.next() >>> 36);
            boolean isDirect = state == RENEWING && now < rebindAt;
            if (state == RENEWING && tries > MOST_REQUESTS) {
                pause = Math.max(pause, (isDirect ? rebindAt : expiresAt) - now >> 1);
            }
            due = isDirect ? Math.min(now + pause, rebindAt) : now + pause;
            // A server that has forgotten the lease grants this. After only a DISCOVER it would ping the address, find
            // it in use, and offer another.
            if (state != SELECTING || Ip.address != 0) {
                send(REQUEST, isDirect ? server : Ip.BROADCAST);
            }
            if (state == SELECTING) {
                send(DISCOVER, Ip.BROADCAST);
            }
        }
        Stack.wakeBy(Math.min(due, expiresAt));
    }

    private void send(int type, int to) {
        String name = Ip.hostName;
        int length = SHORTEST + (name == null ? 0 : name.length());
        byte[] packet = new byte[Udp.DATA + length + Wire.SLACK];
        Bytes.put32(packet, Udp.DATA, REQUEST_OVER_ETHERNET);
        Bytes.put32(packet, Udp.DATA + TRANSACTION, transaction);
        if (Wire.address == null) {
            Bytes.put32(packet, Udp.DATA + CLIENT_HARDWARE, MADE_UP_HARDWARE);
        } else {
            System.arraycopy(Wire.address, 0, packet, Udp.DATA + CLIENT_HARDWARE, Wire.ADDRESS_LENGTH);
        }
        Bytes.put32(packet, Udp.DATA + COOKIE, MAGIC);
        int at = Udp.DATA + OPTIONS;
        Bytes.put32(packet, at, MESSAGE_TYPE << 24 | 1 << 16 | type << 8);
        at = putOption(packet, at + 3, WANTED_OPTIONS, MASK << 24 | ROUTER << 16 | NAME_SERVERS << 8 | TIME_SERVERS);
        int from = state == RENEWING ? Ip.address : 0;
        Bytes.put32(packet, Udp.DATA + CLIENT_ADDRESS, from);
        if (from == 0) {
            Bytes.put16(packet, Udp.DATA + FLAGS, ANSWER_BY_BROADCAST);
            at = putOption(packet, at, WANTED_ADDRESS, offered);
            at = putOption(packet, at, SERVER, state == REQUESTING ? server : 0);
        }
        if (name != null) {
            Bytes.put16(packet, at, HOST_NAME << 8 | name.length());
            at += 2;
            for (int i = 0; i < name.length(); i++) {
                packet[at++] = (byte) name.charAt(i);
            }
        }
        packet[at] = (byte) END;
        Udp.send(this, packet, length, from, to, SERVER_PORT);
    }

    /** Leaves out a value of 0. */
    private static int putOption(byte[] packet, int at, int code, int value) {
        if (value == 0) {
            return at;
        }
        Bytes.put16(packet, at, code << 8 | 4);
        Bytes.put32(packet, at + 2, value);
        return at + 6;
    }

    /** One of an option's words, or the value of an option of one byte; 0 if there is none. */
    private static int option(byte[] packet, int at, int end, int code, int index) {
        while (at + 1 < end && packet[at] != (byte) END) {
            if (packet[at] == 0) {
                at++;
                continue;
            }
            int length = packet[at + 1] & 0xff;
            if (packet[at] == code && at + 2 + length <= end) {
                return code == MESSAGE_TYPE && length == 1 ? packet[at + 2]
                        : length >= 4 * index + 4 ? Bytes.get32(packet, at + 2 + 4 * index) : 0;
            }
            at += 2 + length;
        }
        return 0;
    }

    @Override
    void receive(byte[] packet, int at, int length) {
        int end = at + length;
        int message = at + Udp.HEADER_LENGTH;
        int options = message + OPTIONS;
        if (state == BOUND || options > end || Bytes.get16(packet, at) != SERVER_PORT || packet[message] != BOOT_REPLY
                || Bytes.get32(packet, message + TRANSACTION) != transaction
                || Bytes.get32(packet, message + COOKIE) != MAGIC) {
            return;
        }
        int type = option(packet, options, end, MESSAGE_TYPE, 0);
        int address = Bytes.get32(packet, message + YOUR_ADDRESS);
        int from = option(packet, options, end, SERVER, 0);
        if (type == OFFER && state == SELECTING && Ip.isHost(address) && from != 0) {
            offered = address;
            server = from;
            begin(REQUESTING, 0);
        } else if (type == NAK && (state == RENEWING || state == REQUESTING && (from == server || from == 0))) {
            lose();
            due = System.nanoTime() + Stack.SECOND;
        } else if (type == ACK && Ip.isHost(address)) {
            server = from == 0 ? server : from;
            accept(address, packet, options, end);
        }
    }

    private void accept(int address, byte[] packet, int options, int end) {
        long lease = seconds(option(packet, options, end, LEASE_TIME, 0), 1L << 62, 1L << 62);
        lease = Math.max(lease, SHORTEST_LEASE_SECONDS * Stack.SECOND);
        long rebinding = seconds(option(packet, options, end, REBINDING_TIME, 0), lease, lease - (lease >> 3));
        long renewal = seconds(option(packet, options, end, RENEWAL_TIME, 0), rebinding,
                Math.min(lease >> 1, rebinding));
        int mask = option(packet, options, end, MASK, 0);
        Ip.nameServer = option(packet, options, end, NAME_SERVERS, 0);
        Ip.otherNameServer = option(packet, options, end, NAME_SERVERS, 1);
        Ip.timeServer = option(packet, options, end, TIME_SERVERS, 0);
        Ip.move(address, mask == 0 ? 0xffff_ff00 : mask, option(packet, options, end, ROUTER, 0));
        long now = System.nanoTime();
        rebindAt = now + rebinding;
        expiresAt = now + lease;
        begin(BOUND, now + renewal);
    }

    /** An option's unsigned seconds in nanoseconds, if it has any and they are under the limit. */
    private static long seconds(int value, long limit, long otherwise) {
        long nanos = (value & 0xffff_ffffL) * Stack.SECOND;
        return value == 0 || nanos >= limit ? otherwise : nanos;
    }
}
