package java.util;

public class Observable {
    private final Vector<Observer> observers = new Vector<>();
    private boolean changed;

    public Observable() {}

    public synchronized void addObserver(Observer observer) {
        if (!observers.contains(Objects.requireNonNull(observer))) {
            observers.add(observer);
        }
    }

    public void deleteObserver(Observer observer) {
        observers.remove(observer);
    }

    public void deleteObservers() {
        observers.clear();
    }

    public int countObservers() {
        return observers.size();
    }

    public void notifyObservers() {
        notifyObservers(null);
    }

    /** The newest observer hears first. */
    public void notifyObservers(Object argument) {
        Object[] audience;
        synchronized (this) {
            if (!changed) {
                return;
            }
            audience = observers.toArray();
            clearChanged();
        }
        for (int i = audience.length - 1; i >= 0; i--) {
            ((Observer) audience[i]).update(this, argument);
        }
    }

    protected void setChanged() {
        changed = true;
    }

    protected void clearChanged() {
        changed = false;
    }

    public boolean hasChanged() {
        return changed;
    }
}
