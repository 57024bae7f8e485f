package barebean.internal.tls;

import barebean.internal.net.Sockets;
import java.io.EOFException;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.Socket;
import java.net.SocketException;
import java.security.cert.CertificateException;
import javax.net.ssl.SSLException;
import javax.net.ssl.SSLHandshakeException;
import org.bouncycastle.tls.AlertDescription;
import org.bouncycastle.tls.ContentType;
import org.bouncycastle.tls.TlsClientProtocol;
import org.bouncycastle.tls.TlsException;
import org.bouncycastle.tls.TlsFatalAlertReceived;

/**
 * Bouncy Castle's protocol over a socket, for one reader and one writer at a time, with JSSE's exceptions. Each
 * direction ends by itself.
 */
final class Connection extends TlsClientProtocol {
    /** A record is copied to be encrypted, so this bounds what a write allocates. */
    private static final int LARGEST_SENT = 2048;
    private static final int FAREWELL_MILLIS = 2000;

    private final Socket plain;
    private final Object reading = new Object();
    private final Object writing = new Object();
    private boolean isEstablished;
    /** A record is being encrypted or sent. Guarded by this. */
    private boolean isBusy;
    private boolean hasSentEnd;
    private volatile boolean hasReceivedEnd;
    /** The rest of the last record, in the array that it was received and decrypted in. */
    private byte[] record;
    private int position;
    private volatile int remaining;
    /** What was thrown in the middle of a record, for want of heap or stack. */
    private Error loss;

    Connection(Socket plain) throws IOException {
        super(new Unending(plain.getInputStream()), plain.getOutputStream());
        this.plain = plain;
    }

    /** Nothing is read after close_notify, so any end is an error. The superclass would not say which one. */
    private static final class Unending extends FilterInputStream {
        Unending(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] bytes, int offset, int length) throws IOException {
            int count = in.read(bytes, offset, length);
            if (count < 0) {
                throw new EOFException();
            }
            return count;
        }
    }

    void shakeHands(Client client) throws IOException {
        try {
            connect(client);
        } catch (TlsException | EOFException e) {
            Throwable cause = e.getCause() instanceof CertificateException ? e.getCause() : e;
            SSLException refusal = new SSLHandshakeException(cause != e ? cause.getMessage() : describe(e));
            refusal.initCause(cause);
            throw refusal;
        } catch (StackOverflowError e) {
            // Bouncy Castle reads the names in a request for a certificate by recursion.
            throw new SSLHandshakeException("the TLS handshake failed: it needs more stack than -Xss allows");
        }
        isEstablished = true;
    }

    private String describe(IOException e) {
        if (e instanceof TlsFatalAlertReceived alert) {
            return "Received fatal alert: " + AlertDescription.getName(alert.getAlertDescription());
        }
        if (e instanceof EOFException) {
            return isEstablished ? "the connection ended without close_notify, so data may be missing"
                                 : "Remote host terminated the handshake";
        }
        return (isEstablished ? "TLS failed: " : "the TLS handshake failed: ") + e.getMessage();
    }

    /** The socket is TlsSocket's to close. */
    @Override
    protected void closeConnection() {}

    /** The superclass would copy the data to a queue of up to twice its size. */
    @Override
    protected void processRecord(short type, byte[] bytes, int offset, int length) throws IOException {
        if (isEstablished && type == ContentType.application_data) {
            record = bytes;
            position = offset;
            remaining = length;
        } else {
            super.processRecord(type, bytes, offset, length);
        }
    }

    @Override
    protected void handleAlertWarningMessage(short description) throws IOException {
        if (isEstablished && description == AlertDescription.close_notify) {
            hasReceivedEnd = true;
        } else {
            super.handleAlertWarningMessage(description);
        }
    }

    int available() {
        return remaining;
    }

    /** A time-out leaves the part of a record that has come where the next call finds it. */
    int receive(byte[] bytes, int offset, int length) throws IOException {
        synchronized (reading) {
            while (remaining == 0) {
                if (hasReceivedEnd) {
                    return -1;
                }
                if (isClosed()) {
                    throw new SocketException("Socket closed");
                }
                record = null;
                readRecord();
            }
            int count = Math.min(length, remaining);
            System.arraycopy(record, position, bytes, offset, count);
            position += count;
            remaining -= count;
            record = remaining == 0 ? null : record;
            return count;
        }
    }

    /** An Error can come after a record has been counted, and the next one would then decrypt as if none were lost. */
    private void readRecord() throws IOException {
        if (loss != null) {
            throw new SSLException("TLS failed: a record was lost to " + loss, loss);
        }
        try {
            safeReadRecord();
        } catch (TlsException | EOFException e) {
            throw new SSLException(describe(e), e);
        } catch (Error e) {
            loss = e;
            throw e;
        }
    }

    /** Whether reading has failed for good. */
    boolean isBroken() {
        return isClosed() || loss != null;
    }

    /** Takes the turn to send, if it is free. Nothing is sent after the end. */
    private synchronized boolean tryTurn() {
        boolean isFree = !isBusy && !hasSentEnd;
        isBusy |= isFree;
        return isFree;
    }

    /** Only an alert of the reader's can have the turn, since writers queue for their lock. */
    private synchronized boolean awaitTurn() {
        boolean isInterrupted = false;
        while (isBusy) {
            try {
                wait();
            } catch (InterruptedException e) {
                isInterrupted = true;
            }
        }
        if (isInterrupted) {
            Thread.currentThread().interrupt();
        }
        return tryTurn();
    }

    private synchronized void endTurn(boolean isLast) {
        hasSentEnd |= isLast;
        isBusy = false;
        notifyAll();
    }

    /** After a failure a part of a record may have gone, so nothing can follow it. What has come can still be read. */
    void send(byte[] bytes, int offset, int length) throws IOException {
        synchronized (writing) {
            if (!awaitTurn()) {
                throw new SocketException("Connection or outbound has closed");
            }
            int done = 0;
            try {
                for (int count; done < length; done += count) {
                    count = Math.min(length - done, LARGEST_SENT);
                    writeApplicationData(bytes, offset + done, count);
                }
            } catch (TlsException e) {
                throw new SSLException(describe(e), e);
            } finally {
                endTurn(done < length);
            }
        }
    }

    /** The superclass would end reading too when a write fails, and so hide the alert or the reply that says why. */
    @Override
    protected void handleException(short alert, String message, Throwable cause) throws IOException {
        if (!isEstablished || !Thread.holdsLock(writing)) {
            super.handleException(alert, message, cause);
        }
    }

    void finishSending() throws IOException {
        synchronized (writing) {
            if (awaitTurn()) {
                sendEnd();
            }
        }
    }

    private void sendEnd() throws IOException {
        try {
            super.raiseAlertWarning(AlertDescription.close_notify, null);
        } finally {
            endTurn(true);
        }
    }

    /**
     * Sends close_notify, unless a writer is in the middle of its data. It queues behind a full buffer, since without
     * it a slow peer would take the data for cut short. A peer that has gone is no error.
     */
    void takeLeave(boolean ownsPlain) {
        if (!isClosed() && tryTurn()) {
            try {
                if (ownsPlain) {
                    plain.setSendBufferSize(Integer.MAX_VALUE);
                    Sockets.setWriteTimeout(plain, FAREWELL_MILLIS);
                }
                sendEnd();
            } catch (IOException e) {
                return;
            }
        }
    }

    /** The reader's alerts do not wait for a writer, which may itself be waiting for the peer. */
    @Override
    protected void raiseAlertFatal(short description, String message, Throwable cause) throws IOException {
        if (tryTurn()) {
            try {
                super.raiseAlertFatal(description, message, cause);
            } finally {
                endTurn(true);
            }
        }
    }

    @Override
    protected void raiseAlertWarning(short description, String message) throws IOException {
        if (tryTurn()) {
            try {
                super.raiseAlertWarning(description, message);
            } finally {
                endTurn(false);
            }
        }
    }
}
