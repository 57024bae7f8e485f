// test: skip compiled-pico
import java.util.function.LongSupplier;

/** Frames of more than 255 slots, jumps over more than 32 KiB, and more than 255 constants. */
public class LargeMethods {
    static final int[] CONSTANTS = {40000, 40001, 40004, 40009, 40016, 40025, 40036, 40049, 40064, 40081, 40100,
            40121, 40144, 40169, 40196, 40225, 40256, 40289, 40324, 40361, 40400, 40441, 40484, 40529, 40576, 40625,
            40676, 40729, 40784, 40841, 40900, 40961, 41024, 41089, 41156, 41225, 41296, 41369, 41444, 41521, 41600,
            41681, 41764, 41849, 41936, 42025, 42116, 42209, 42304, 42401, 42500, 42601, 42704, 42809, 42916, 43025,
            43136, 43249, 43364, 43481, 43600, 43721, 43844, 43969, 44096, 44225, 44356, 44489, 44624, 44761, 44900,
            45041, 45184, 45329, 45476, 45625, 45776, 45929, 46084, 46241, 46400, 46561, 46724, 46889, 47056, 47225,
            47396, 47569, 47744, 47921, 48100, 48281, 48464, 48649, 48836, 49025, 49216, 49409, 49604, 49801, 50000,
            50201, 50404, 50609, 50816, 51025, 51236, 51449, 51664, 51881, 52100, 52321, 52544, 52769, 52996, 53225,
            53456, 53689, 53924, 54161, 54400, 54641, 54884, 55129, 55376, 55625, 55876, 56129, 56384, 56641, 56900,
            57161, 57424, 57689, 57956, 58225, 58496, 58769, 59044, 59321, 59600, 59881, 60164, 60449, 60736, 61025,
            61316, 61609, 61904, 62201, 62500, 62801, 63104, 63409, 63716, 64025, 64336, 64649, 64964, 65281, 65600,
            65921, 66244, 66569, 66896, 67225, 67556, 67889, 68224, 68561, 68900, 69241, 69584, 69929, 70276, 70625,
            70976, 71329, 71684, 72041, 72400, 72761, 73124, 73489, 73856, 74225, 74596, 74969, 75344, 75721, 76100,
            76481, 76864, 77249, 77636, 78025, 78416, 78809, 79204, 79601, 80000, 80401, 80804, 81209, 81616, 82025,
            82436, 82849, 83264, 83681, 84100, 84521, 84944, 85369, 85796, 86225, 86656, 87089, 87524, 87961, 88400,
            88841, 89284, 89729, 90176, 90625, 91076, 91529, 91984, 92441, 92900, 93361, 93824, 94289, 94756, 95225,
            95696, 96169, 96644, 97121, 97600, 98081, 98564, 99049, 99536, 100025, 100516, 101009, 101504, 102001,
            102500, 103001, 103504, 104009, 104516, 105025, 105536, 106049, 106564, 107081};

    static final class Cell {
        long wide;
        Object next;
    }

    static long total;

    /** Its 255 slots of arguments are the most that a method can have, so every local needs a wide index. */
    static long widest(int first, long p0, long p1, long p2, long p3, long p4, long p5, long p6, long p7, long p8,
            long p9, long p10, long p11, long p12, long p13, long p14, long p15, long p16, long p17, long p18,
            long p19, long p20, long p21, long p22, long p23, long p24, long p25, long p26, long p27, long p28,
            long p29, long p30, long p31, long p32, long p33, long p34, long p35, long p36, long p37, long p38,
            long p39, long p40, long p41, long p42, long p43, long p44, long p45, long p46, long p47, long p48,
            long p49, long p50, long p51, long p52, long p53, long p54, long p55, long p56, long p57, long p58,
            long p59, long p60, long p61, long p62, long p63, long p64, long p65, long p66, long p67, long p68,
            long p69, long p70, long p71, long p72, long p73, long p74, long p75, long p76, long p77, long p78,
            long p79, long p80, long p81, long p82, long p83, long p84, long p85, long p86, long p87, long p88,
            long p89, long p90, long p91, long p92, long p93, long p94, long p95, long p96, long p97, long p98,
            long p99, long p100, long p101, long p102, long p103, long p104, long p105, long p106, long p107,
            long p108, long p109, long p110, long p111, long p112, long p113, long p114, long p115, long p116,
            long p117, long p118, long p119, long p120, long p121, long p122, long p123, long p124, long p125,
            Object last, int count) {
        int index = first;
        long sum = p125;
        float ratio = 0.5f;
        double real = p0;
        String text = "";
        long[] values = new long[count];
        Cell cell = new Cell();
        for (int i = 0; i < count; i++) {
            values[i] = sum += p124 * i + index;
            index += 1000;
            ratio *= i + 1;
            real -= ratio / 3;
            text += i;
            cell.wide ^= values[i]++ << i;
            cell.next = new Object[] {cell.next, text, last};
            switch (i) {
                case 0, 1, 2 -> index--;
                case 100 -> index = 0;
                default -> index = Math.max(index, text.charAt(i));
            }
        }
        try {
            synchronized (cell) {
                total += values[index];
            }
        } catch (ArrayIndexOutOfBoundsException e) {
            System.out.println(e.getMessage() + " " + text + " " + (cell.next instanceof Object[]));
        }
        long captured = sum;
        LongSupplier later = () -> captured + cell.wide;
        if (sum > p1 && real < ratio && cell.next != last) total += later.getAsLong();
        long nested = p0 + (p1 - (p2 ^ (p3 + (p4 - (p5 ^ (p6 + (p7 - (p8 ^ (p9 + (p10 - (p11 ^ (p12 + (p13 - (p14 ^
                (p15 + (p16 - (p17 ^ (p18 + (p19 - (p20 ^ (p21 + (p22 - (p23 ^ (p24 + (p25 - (p26 ^ (p27 + (p28 -
                (p29 ^ (p30 + (p31 - (p32 ^ (p33 + (p34 - (p35 ^ (p36 + (p37 - (p38 ^ (p39 + (p40 - (p41 ^ (p42 +
                (p43 - (p44 ^ (p45 + (p46 - (p47 ^ (p48 + (p49 - (p50 ^ (p51 + (p52 - (p53 ^ (p54 + (p55 - (p56 ^
                (p57 + (p58 - (p59 ^ (p60 + (p61 - (p62 ^ (p63 + (p64 - (p65 ^ (p66 + (p67 - (p68 ^ (p69 + (p70 -
                (p71 ^ (p72 + (p73 - (p74 ^ (p75 + (p76 - (p77 ^ (p78 + (p79 - (p80 ^ (p81 + (p82 - (p83 ^ (p84 +
                (p85 - (p86 ^ (p87 + (p88 - (p89 ^ (p90 + (p91 - (p92 ^ (p93 + (p94 - (p95 ^ (p96 + (p97 - (p98 ^
                (p99 + (p100 - (p101 ^ (p102 + (p103 - (p104 ^ (p105 + (p106 - (p107 ^ (p108 + (p109 - (p110 ^ (p111 +
                (p112 - (p113 ^ (p114 + (p115 - (p116 ^ (p117 + (p118 - (p119 ^ (p120 + (p121 - (p122 ^ (p123 +
                (p124 - (p125 ^ (values[1] + cell.wide + ((String) last).length() + new int[count][2].length + (text +
                real).length()))))))))))))))))))))))))))))))))))))))))))))
               )))))))))))))))))))))))))))))))))))))))))))))))))))
               )))))))))))))))))))))))))))))));
        return nested;
    }

    static long callWidest(long seed, int count) {
        return widest(3, seed + 0, 107919L, 115838L, 123757L, 131676L, 139595L, 147514L, 155433L, 163352L, seed + 9,
                179190L, 187109L, 195028L, 202947L, 210866L, 218785L, 226704L, 234623L, seed + 18, 250461L, 258380L,
                266299L, 274218L, 282137L, 290056L, 297975L, 305894L, seed + 27, 321732L, 329651L, 337570L, 345489L,
                353408L, 361327L, 369246L, 377165L, seed + 36, 393003L, 400922L, 408841L, 416760L, 424679L, 432598L,
                440517L, 448436L, seed + 45, 464274L, 472193L, 480112L, 488031L, 495950L, 503869L, 511788L, 519707L,
                seed + 54, 535545L, 543464L, 551383L, 559302L, 567221L, 575140L, 583059L, 590978L, seed + 63, 606816L,
                614735L, 622654L, 630573L, 638492L, 646411L, 654330L, 662249L, seed + 72, 678087L, 686006L, 693925L,
                701844L, 709763L, 717682L, 725601L, 733520L, seed + 81, 749358L, 757277L, 765196L, 773115L, 781034L,
                788953L, 796872L, 804791L, seed + 90, 820629L, 828548L, 836467L, 844386L, 852305L, 860224L, 868143L,
                876062L, seed + 99, 891900L, 899819L, 907738L, 915657L, 923576L, 931495L, 939414L, 947333L,
                seed + 108, 963171L, 971090L, 979009L, 986928L, 994847L, 1002766L, 1010685L, 1018604L, seed + 117,
                1034442L, 1042361L, 1050280L, 1058199L, 1066118L, 1074037L, 1081956L, 1089875L, "last", count);
    }

    /** javac copies a finally block for each way out, so nesting them makes a long method from a short text. */
    static long longest(int rounds) {
        long sum = 1;
        for (int round = 0; round < rounds; round++) {
            try {
                if (round == 1) continue;
                if (round == 7) break;
            } finally {
                try {
                    if (round == 2) sum += CONSTANTS[round];
                } finally {
                    sum = switch (round) {
                        case 0 -> sum + 1;
                        default -> sum ^ round;
                    };
                    for (int a = 0; a < 2; a++) {
                        try {
                            if (a == round) continue;
                            if (a > round) break;
                        } finally {
                            for (int b = 0; b < 2; b++) {
                                try {
                                    if (b == round) continue;
                                    if (b > round) break;
                                } finally {
                                    for (int c = 0; c < 2; c++) {
                                        try {
                                            sum += c;
                                        } finally {
                                            sum = sum * 31 + (a < b ? CONSTANTS[c] : round) + (sum >>> 40) / 77777;
                                        }
                                    }
                                }
                            }
                        }
                    }
                }
            }
        }
        return sum;
    }

    public static void main(String[] arguments) {
        System.out.println(callWidest(1L << 35, 6) + " " + callWidest(-9, 2) + " " + total);
        System.out.println(longest(3) + " " + longest(10) + " " + CONSTANTS[259]);
    }
}
