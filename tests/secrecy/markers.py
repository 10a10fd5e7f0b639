"""Words that occur nowhere by chance, and finding them again in anything made for players."""

import base64
import gzip
import io
import re
import zipfile

_MARKER = re.compile(rb"zqx[a-p]{5}", re.IGNORECASE)
_GZIP_IN_BASE64 = re.compile(rb"H4sI[A-Za-z0-9+/]+=*")


def marker(number):
    """A different word for each number, such as Zqxaaabc. It can be a name of any kind."""
    return "Zqx" + "".join(chr(ord("a") + int(digit, 16)) for digit in f"{number:05x}")


def markers_in(data):
    """Every marker in some text or bytes, with those in zipped and gzipped parts."""
    data = data.encode() if isinstance(data, str) else data
    found = {each.decode().capitalize() for each in _MARKER.findall(data)}
    return found.union(*map(markers_in, _compressed_parts(data)))


def _compressed_parts(data):
    if data.startswith(b"\x1f\x8b"):
        yield gzip.decompress(data)
    elif data.startswith(b"PK\x03\x04"):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            yield from map(archive.read, archive.namelist())
    else:
        yield from map(base64.b64decode, _GZIP_IN_BASE64.findall(data))
