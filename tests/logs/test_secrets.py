import pytest

from bot.logs.secrets import MASK, masked
from tests.reports import LEAKS, SECRET

MORE_LEAKS = [
    "fatal: unable to access 'https://ci:{}@example.com/x.git'",
    "https://bob@corp.example:{}@example.com/x",
    "https://0123456789{}@example.com/x.git",
    "redis://:{}@cache:6379/0",
    "token ghs_12345_{}{} expired",
    "-H 'Authorization: Bearer {}'",
    "Cookie: session={}; theme=dark",
    "AWS_SECRET_ACCESS_KEY=wJalr/{} make",
    "PASSWORD=a&{}",
    "PASS={} ./deploy.sh",
    "+ export PASS='{}'",
    "Server=db;Uid=sa;Pwd={};",
    "SSHPASS={} sshpass -e ssh host",
    "tool --pass={}",
    "https://example.com/login?user=bob&pass={}",
    '{{"user": "bob", "pwd": "{}"}}',
    "PASSWORD='two words {}'",
    "GET /log?sv=1&sig={}&sp=r",
    '{{"password": "a\\"{}"}}',
    '{{\\"api_key\\":\\"{}\\"}}',
    "{{'client_secret': '{}'}}",
    'os.environ["HF_TOKEN"] = "{}"',
    "['login', '--password', '{}']",
    "  password: {}",
    "2026-01-02T10:00:00.1234567Z   password: {}",
    "#7 0.31 -----BEGIN PRIVATE KEY-----\n#7 0.31 {}{}",
    "login failed with token: {} (401)",
    "**password** = {}",
    "**Password:** {}",
    "password\xa0=\xa0{}",
    "\x1b[1mpassword\x1b[0m = {}",
    "curl -sSu 'bob:a {}' https://example.com",
    "curl https://example.com \\\n  --user bob:{}",
    "docker login -u bob -p {}",
    "ENV API_KEY {}",
    "password = {};",
    "AZURE_CREDENTIALS={}",
    "mysql -u root -p{}",
    "machine example.com login bob password {}",
    "<password>{}</password>",
    "-----BEGIN RSA PRIVATE KEY-----\n{}{}\n-----END RSA PRIVATE KEY-----",
    "{}{}\nAA==\n-----END OPENSSH PRIVATE KEY-----",
]


@pytest.mark.parametrize("secret", [SECRET, "correcthorse"])
@pytest.mark.parametrize("form", LEAKS)
def test_a_secret_is_masked_whether_or_not_it_looks_random(form, secret):
    assert secret not in masked(form.format(secret))


@pytest.mark.parametrize("form", [*LEAKS, *MORE_LEAKS])
def test_a_secret_is_masked_and_the_lines_around_it_stay(form):
    text = f"before\n{form.format(SECRET, SECRET)}\nafter"
    safe = masked(text)
    assert SECRET not in safe
    assert MASK in safe
    assert (safe.split("\n")[0], safe.split("\n")[-1], safe.count("\n")) == ("before", "after", text.count("\n"))
    assert masked(safe) == safe


@pytest.mark.parametrize(
    "line",
    [
        "error: expected ';' before '}' token",
        "SyntaxError: Unexpected token: name",
        "parse error: unexpected token: 'identifier'",
        "git@github.com: Permission denied (publickey).",
        "fatal: clone of 'ssh://git@github.com:22/acme/tool' failed",
        "404 Not Found: http://localhost:4873/@scope/package",
        "FATAL: cannot pull docker://ubuntu:22.04@sha256:0123abcd",
        "could not read password: No such device or address",
        "line 3: GITHUB_TOKEN: unbound variable",
        "   12 |   char *token = strtok(line, sep);",
        "    password = getpass()",
        "    self.token = token",
        "    connect(address, authkey=self._key)",
        "    GPG_ERR_BAD_AUTH = 315,",
        "    ask('Password: ', stream='tty')",
        "    login(token=token, password=args.password)",
        "error: the --token option is required",
        "usage: upload [--token TOKEN]",
        "undefined reference to `Token::next()'",
        "docker run -u 1000:1000 image",
        "export HF_TOKEN=$HF_TOKEN max_tokens=512 tokenizer=llama",
        "  token: ***",
        "cannot open /etc/passwd: Permission denied",
        "Authorization: required",
        "PASS: test_sampler",
        "TOTAL=1240 PASS=1234 FAIL=6",
        '{"pass": 1234, "fail": 6}',
        "clang -Rpass=inline -fpass-plugin=prof.so --bypass=cache",
        "PWD=/work/build OLDPWD=/work pwd=$(pwd) pwd=`pwd`",
        "    run(command, pwd=os.getcwd())",
    ],
)
def test_a_line_without_a_secret_stays_as_it_is(line):
    assert masked(line) == line
