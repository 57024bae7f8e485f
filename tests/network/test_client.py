"""HttpURLConnection, java.net.http and URLClassLoader, against Python's http.server and a server that misbehaves."""

import random
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from harness import BAREBEAN, BUILD, ROOT, barebean, compile_java, make_jar, run
from harness.certificates import authority, pem
from harness.jdk import LIKE_BAREBEAN, QUICK_START
from harness.namespace import Namespace
from harness.tls import server_context
from harness.web_peer import web_peer

HERE = Path(__file__).parent / "client"
LOADERS = ROOT / "tests" / "loaders"
EXAMPLE = ROOT / "examples" / "remote-plugin"
soak = pytest.mark.soak


@pytest.fixture(scope="module")
def served(tmp_path_factory):
    """The folder that the server on port 8000 has."""
    folder = tmp_path_factory.mktemp("served")
    contents = [compile_java(LOADERS / "Greeter.java"), {"a b.txt": "its text"}]
    shutil.unpack_archive(make_jar(folder / "plug in.jar", *contents), folder / "un packed", "zip")
    make_jar(folder / "front.jar", manifest="Class-Path: plug%20in.jar\r\n")
    (folder / "large.bin").write_bytes(random.Random(1).randbytes(30_000))
    return folder


@pytest.fixture(scope="module")
def network(served):
    """OpenJDK finds the servers at the address where a board does."""
    with Namespace() as inside, web_peer(inside, 8001), web_peer(inside, 8002):
        inside.run("ip", "address", "add", "10.0.2.2/32", "dev", "lo").check()
        inside.start(sys.executable, "-m", "http.server", "--bind", "0.0.0.0", 8000, cwd=served, seconds=1800,
                     stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        inside.await_port(8000)
        yield inside


@pytest.fixture(scope="module")
def classes():
    return compile_java(*HERE.glob("*.java"))


@pytest.fixture(scope="module")
def oracle(network, classes, tmp_path_factory):
    return network.run("java", *QUICK_START, *LIKE_BAREBEAN, "-cp", classes, "Main",
                       cwd=tmp_path_factory.mktemp("oracle")).check().stdout


@pytest.mark.parametrize("options", [
    "--board mps2-an385", *(pytest.param(options, marks=soak) for options in [
        "--board mps2-an385 --linked", "--board mps2-an385 --linked --aot", "--board pico --linked"])])
def test_the_clients_do_as_openjdk_does_or_are_stricter(network, classes, oracle, tmp_path, options):
    result = network.barebean("run", *options.split(), "--net", "--files", tmp_path, "-Xmx160k", "-cp", classes,
                              "Main", "strict")
    usual, _, strict = result.stdout.partition("-- strict\n")
    assert usual.splitlines() == oracle.splitlines()
    assert strict.splitlines() == (HERE / "Strict.txt").read_text().splitlines()
    result.check()


@pytest.mark.parametrize("board, seeds", [("host", 400), pytest.param("host", 10_000, marks=soak)])
def test_random_responses_are_read_whole_or_refused(classes, board, seeds):
    result = barebean("run", "--board", board, "-Xmx96k", "-cp", classes, "Fuzz", seeds).check()
    whole, cut, refused = map(int, result.stdout.split())
    assert whole == cut == seeds and seeds / 4 < refused < seeds


@pytest.mark.parametrize("board", ["pico", pytest.param("stm32f4discovery", marks=soak)])
def test_a_class_loads_from_a_file_and_from_a_server(network, served, tmp_path, board):
    shutil.copytree(served / "un packed", tmp_path / "classes")
    result = network.barebean("run", "--board", board, "--net", "--files", tmp_path, "-cp",
                              compile_java(LOADERS / "FromFiles.java"), "FromFiles", "classes",
                              "http://10.0.2.2:8000/un%20packed/").check()
    assert result.stdout.splitlines()[-3:] == [
        "loaded from a file URL, call 1", "loaded from a web server, call 1",
        "java.lang.ClassNotFoundException: Absent"]


@pytest.mark.parametrize("board", ["pico", pytest.param("stm32f4discovery", marks=soak)])
def test_the_example_runs_as_the_manual_says(network, served, tmp_path, board):
    folder = shutil.copytree(EXAMPLE, tmp_path / "example")
    commands = re.search(r"(?s)cd examples/remote-plugin\n(.*?)```", (ROOT / "docs" / "http.md").read_text())[1]
    *builds, serve, last = ([word.replace("../../build", str(BUILD)) for word in line.split()]
                            for line in commands.splitlines())
    for command in builds:
        run(*command, cwd=folder).check()
    assert "http.server" in serve
    shutil.copytree(folder / serve[serve.index("--directory") + 1], served, dirs_exist_ok=True)
    last[last.index("pico")] = board
    assert network.run(BAREBEAN, *last[1:], cwd=folder).check().stdout.splitlines() == [
        'access denied ("java.net.SocketPermission" "127.0.0.1:80" "connect,resolve")',
        'access denied ("barebean.HardwarePermission" "reset")', "The host goes on"]


@pytest.mark.parametrize("options", ["--board stm32f4discovery", pytest.param("--board pico --linked", marks=soak)])
def test_a_host_goes_on_after_calling_code_that_the_command_never_saw(network, served, options):
    host = {"Job.java": "public interface Job { int work(); }", "Host.java": """
public class Host { static Job job; public static void main(String[] arguments) throws Exception {
    var loader = new java.net.URLClassLoader(new java.net.URL[] {new java.net.URL("http://10.0.2.2:8000/")});
    Object guest = loader.loadClass("Guest").getConstructor().newInstance();
    if (guest instanceof Job) job = (Job) guest;
    int result = job.work();
    var bits = new java.util.BitSet();
    bits.set(result);
    System.out.print(bits);
} }"""}
    guest = {"Guest.java": "public class Guest implements Job { public int work() { return 7; } }"}
    shutil.copy(compile_java(host | guest) / "Guest.class", served)
    assert network.barebean("run", *options.split(), "--net", "-cp", compile_java(host), "Host").check().stdout == "{7}"


@soak
def test_a_redirect_leaves_https_only_if_told_to_and_then_without_secrets(network, classes, tmp_path):
    root = authority("root")
    (tmp_path / "root.pem").write_bytes(pem(root))
    with web_peer(network, 8443, server_context(root.server("10.0.2.2"), tmp_path)):
        result = network.barebean("run", "--board", "mps2-an385", "--sealed", "--net", "--ca", tmp_path / "root.pem",
                                  "-cp", classes, "Secure").check()
    assert result.stdout.splitlines() == [
        "connection, within: 200 GET GET / authorization=secret cookie=a=b host=10.0.2.2:8443 x-plain=1 body=0/0",
        "connection, down: 302 GET moved",
        "client, up: 200 GET / host=10.0.2.2:8443 body=0/0",
        "client, down: 302 moved",
        "client, down always: 200 GET / host=10.0.2.2:8001 body=0/0",
        "session: TLSv1.3 CN=server"]


GET = {"Get.java": """
public class Get { public static void main(String[] arguments) throws Exception {
    var url = new java.net.URL(new java.io.BufferedReader(new java.io.InputStreamReader(System.in)).readLine());
    System.out.write(url.openStream().readAllBytes());
    var request = java.net.http.HttpRequest.newBuilder(url.toURI()).build();
    var client = java.net.http.HttpClient.newHttpClient();
    System.out.print(client.send(request, java.net.http.HttpResponse.BodyHandlers.ofString()).body());
} }"""}


@pytest.mark.parametrize("options", [
    "--board lm3s6965evb --sealed", *(pytest.param(options, marks=soak) for options in [
        "--board mps2-an385 --aot", "--board pico", "--board pico --linked", "--board stm32f4discovery"])])
def test_a_url_that_is_known_only_at_run_time_opens(network, options):
    result = network.barebean("run", *options.split(), "--net", "-cp", compile_java(GET), "Get",
                              stdin="http://10.0.2.2:8000/un%20packed/a%20b.txt\n").check()
    assert result.stdout == "its text" * 2


def test_a_simple_request_links_no_futures_maps_or_tls():
    sizes = barebean("size", "--board", "lm3s6965evb", "-cp", compile_java(GET), "Get").check().stdout
    assert "java.net.http.Transfer" in sizes
    assert not re.findall(r"CompletableFuture|Flow|regex|TreeMap|vm\.bcas|java\.time\.[^D]", sizes)


OPEN = {"Open.java": """
public class Open { public static void main(String[] arguments) throws Exception {
    for (String text : arguments) {
        try { System.out.write(new java.net.URL(text.replace('!', ':')).openStream().readAllBytes()); }
        catch (java.io.IOException e) { System.out.print(e.getMessage()); }
    }
} }"""}


@pytest.mark.parametrize("options", [
    "--board stm32vldiscovery",
    *(pytest.param(options, marks=soak) for options in ["--board microbit", "--board lm3s6965evb"])])
def test_a_program_that_only_might_open_the_web_still_fits_a_small_board(tmp_path, options):
    program = ["-cp", f"{compile_java(OPEN)}:{tmp_path}", "Open", "file:/a.txt", "http!//127.0.0.1/"]
    (tmp_path / "a.txt").write_text("text, ")
    result = barebean("run", *options.split(), "--keep", "a.txt", *program).check()
    assert result.stdout == "text, this image left out HTTP; add --keep java.net.URL"
    assert "its URLs cannot open HTTP" in result.stderr


@soak
@pytest.mark.parametrize("words, constant", [([], "http://a/"), (["--keep", "java.net.URL"], ""), (["http://a/"], ""),
                                             (["-Dserver=https://a/"], "")])
def test_a_program_that_means_the_web_is_told_that_it_does_not_fit(tmp_path, words, constant):
    classes = compile_java({"Open.java": OPEN["Open.java"].replace("e.getMessage()", f'"{constant}"')})
    result = barebean("build", "--board", "stm32vldiscovery", "-o", tmp_path / "a.elf", "-cp", classes, "Open", *words)
    assert result.status == 1 and "too large" in result.stderr
