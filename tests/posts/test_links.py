import pytest

from bot.posts.links import Link, links, pictures, shows_image

UPLOADS = "https://github.com/user-attachments/files/1"


def test_links_come_in_order_and_once():
    upload = f"{UPLOADS}/build%20log.txt"
    body = f"[build log.txt]({upload}), see https://gist.github.com/reporter/ab12. {upload}"
    assert links(body) == [
        Link(upload, "build log.txt"),
        Link("https://gist.github.com/reporter/ab12", "ab12"),
    ]


@pytest.mark.parametrize(
    "url",
    [
        f"{UPLOADS}/logs.zip",
        "https://github.com/acme/profiler/files/2/make.log.gz",
        "https://github.com/acme/profiler/actions/runs/3/job/4",
        "https://pastebin.com/AbCd",
        "https://haste.example.dev/onekanefav",
        "https://paste.debian.net/5/",
        "https://travis-ci.org/acme/profiler/jobs/6",
        "https://ci.example.org/job/nightly/7/consoleText",
        "https://example.org/build.log",
    ],
)
def test_may_be_a_log(url):
    assert [link.url for link in links(f"It is at <{url}>")] == [url]


@pytest.mark.parametrize(
    "body",
    [
        "https://github.com/acme/profiler/issues/3",
        "https://github.com/acme/profiler/blob/main/src/log/writer.c",
        "https://github.com/acme/profiler/blob/main/changelog.txt",
        f"[CMakeLists.txt]({UPLOADS}/CMakeLists.txt)",
        f"[slides.pdf]({UPLOADS}/slides.pdf)",
        "<!-- Long logs go to https://pastebin.com/new -->",
    ],
)
def test_is_no_log(body):
    assert links(body) == []


def test_images():
    assert shows_image("![image](https://example.org/1)")
    assert shows_image('<img width="5" src="https://example.org/1">')
    assert shows_image("https://i.imgur.com/AbCd")
    assert not shows_image("<!-- ![example](https://example.org/1.png) -->")


def test_pictures_are_those_uploaded_to_github():
    name = "0b5e1c1e-7f0a-4c55-9d1b-2f6a8c3e9d10"
    uploads = [
        f"https://github.com/user-attachments/assets/{name}",
        f"https://github.com/acme/profiler/assets/123/{name}",
        f"https://user-images.githubusercontent.com/123/456-{name}.png",
    ]
    body = f'![a]({uploads[0]}) <img src="{uploads[1]}"> [![b]({uploads[2]})]({uploads[2]})'
    body += " ![c](https://example.org/1.png)"
    assert [link.url for link in pictures(body)] == uploads
