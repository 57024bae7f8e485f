"""A real MQTT broker and its own clients, in a Namespace. A board under --net finds the broker at 10.0.2.2."""

import subprocess


class Mosquitto:
    """It keeps its sessions in `folder` from one start to the next. `settings` are more lines of its configuration."""

    def __init__(self, network, folder, *settings):
        self.network = network
        self.configuration = folder / "mosquitto.conf"
        # As root, it would change to a user of its own.
        self.configuration.write_text("\n".join([
            "user root", "per_listener_settings true", "set_tcp_nodelay true", "persistence true",
            f"persistence_location {folder}/", "log_dest none", "listener 1883 127.0.0.1",
            "allow_anonymous true", *settings, ""]))
        self.start()

    def start(self):
        self.process = self.network.start("mosquitto", "-c", self.configuration, seconds=3600)
        self.network.await_port(1883)

    def stop(self):
        self.network.stop(self.process)

    def publish(self, topic, *options, **settings):
        self.network.run("mosquitto_pub", "-h", "127.0.0.1", "-q", 1, "-t", topic, *options, **settings).check()

    def watch(self, topics):
        """From now on, the broker keeps these messages for `watched`."""
        self.network.run(*self.watcher(topics), "-E").check()

    def watched(self, topics):
        """Yields each message as "TOPIC PAYLOAD". It connects again when the broker restarts."""
        child = self.network.start(*self.watcher(topics), "-v", stdout=subprocess.PIPE, text=True)
        try:
            with child.stdout:
                for line in child.stdout:
                    yield line.rstrip("\n")
        finally:
            self.network.stop(child)

    @staticmethod
    def watcher(topics):
        return ["mosquitto_sub", "-h", "127.0.0.1", "-q", 1, "-c", "-i", f"watcher of {topics}", "-t", topics]
