/**
 * Prints each kernel's name, elapsed System.nanoTime() and checksum. The peers' figures come from these
 * algorithms and sizes, so neither may change.
 */
public class Kernels {
    static int seed;

    static int nextRandom() {
        return seed = (seed * 1309 + 13849) & 65535;
    }

    static int fib(int n) {
        return n < 2 ? n : fib(n - 1) + fib(n - 2);
    }

    static int sieve(int reps) {
        boolean[] f = new boolean[5001];
        int c = 0;
        for (int r = 0; r < reps; r++) {
            c = 0;
            for (int i = 0; i <= 5000; i++)
                f[i] = true;
            for (int i = 2; i <= 5000; i++)
                if (f[i]) {
                    c++;
                    for (int k = i + i; k <= 5000; k += i)
                        f[k] = false;
                }
        }
        return c;
    }

    static int crc32(int reps) {
        int[] table = new int[256];
        byte[] buffer = new byte[4096];
        for (int i = 0; i < 256; i++) {
            int c = i;
            for (int k = 0; k < 8; k++)
                c = (c & 1) != 0 ? (c >>> 1) ^ 0xEDB88320 : c >>> 1;
            table[i] = c;
        }
        for (int i = 0; i < 4096; i++)
            buffer[i] = (byte) (i * 7 + 3);
        int c = -1;
        for (int r = 0; r < reps; r++)
            for (int i = 0; i < 4096; i++)
                c = table[(c ^ buffer[i]) & 255] ^ (c >>> 8);
        return ~c & 0xFFFFFF;
    }

    static int matmul(int n) {
        int[] left = new int[n * n], right = new int[n * n], product = new int[n * n];
        for (int i = 0; i < n * n; i++) {
            left[i] = i % 7;
            right[i] = i % 5;
        }
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) {
                int s = 0;
                for (int k = 0; k < n; k++)
                    s += left[i * n + k] * right[k * n + j];
                product[i * n + j] = s;
            }
        int s = 0;
        for (int i = 0; i < n * n; i++)
            s += product[i];
        return s;
    }

    static int[] fill(int n) {
        seed = 74755;
        int[] a = new int[n];
        for (int i = 0; i < n; i++)
            a[i] = nextRandom();
        return a;
    }

    static int checksum(int[] a, int n) {
        int s = 0;
        for (int i = 0; i < n; i++)
            s = (s * 31 + a[i]) & 0xFFFFF;
        return s;
    }

    static int bubble(int n) {
        int[] a = fill(n);
        for (int i = n - 1; i > 0; i--)
            for (int j = 0; j < i; j++) {
                int x = a[j], y = a[j + 1];
                if (x > y) {
                    a[j] = y;
                    a[j + 1] = x;
                }
            }
        return checksum(a, n);
    }

    static void quicksort(int[] a, int lo, int hi) {
        int p = a[(lo + hi) >> 1], i = lo, j = hi;
        while (i <= j) {
            while (a[i] < p)
                i++;
            while (a[j] > p)
                j--;
            if (i <= j) {
                int t = a[i];
                a[i] = a[j];
                a[j] = t;
                i++;
                j--;
            }
        }
        if (lo < j)
            quicksort(a, lo, j);
        if (i < hi)
            quicksort(a, i, hi);
    }

    static int quick(int n) {
        int[] a = fill(n);
        quicksort(a, 0, n - 1);
        return checksum(a, n);
    }

    static abstract class Operation {
        int v;
        abstract int apply(int x);
    }

    static class Add extends Operation {
        Add(int a) {
            v = a;
        }

        int apply(int x) {
            return x + v;
        }
    }

    static class Xor extends Operation {
        Xor(int a) {
            v = a;
        }

        int apply(int x) {
            return x ^ v;
        }
    }

    static class Subtract extends Operation {
        Subtract(int a) {
            v = a;
        }

        int apply(int x) {
            return x - v;
        }
    }

    static class AddTwice extends Operation {
        AddTwice(int a) {
            v = a;
        }

        int apply(int x) {
            return x + v + v;
        }
    }

    static int dispatch(int n) {
        Operation[] operations = {new Add(3), new Xor(5), new Subtract(1), new AddTwice(7)};
        int x = 0;
        for (int i = 0; i < n; i++)
            x = operations[i & 3].apply(x) & 0xFFFF;
        return x;
    }

    static class Node {
        Node l, r;

        Node(Node a, Node b) {
            l = a;
            r = b;
        }
    }

    static Node makeTree(int d) {
        return d > 0 ? new Node(makeTree(d - 1), makeTree(d - 1)) : new Node(null, null);
    }

    static int countNodes(Node n) {
        return n.l == null ? 1 : 1 + countNodes(n.l) + countNodes(n.r);
    }

    static int trees(int reps) {
        int s = 0;
        for (int r = 0; r < reps; r++)
            s += countNodes(makeTree(8));
        return s;
    }

    static long started;

    static void start() {
        System.gc();
        started = System.nanoTime();
    }

    static void end(String n, int r) {
        long d = System.nanoTime() - started;
        System.out.println(n + " " + d + " " + r);
    }

    public static void main(String[] a) {
        dispatch(4);
        makeTree(0); // load the classes outside the timed region
        start();
        end("fib", fib(24));
        start();
        end("sieve", sieve(10));
        start();
        end("crc32", crc32(8));
        start();
        end("matmul", matmul(32));
        start();
        end("bubble", bubble(300));
        start();
        end("quick", quick(2000));
        start();
        end("dispatch", dispatch(30000));
        start();
        end("trees", trees(40));
    }
}
