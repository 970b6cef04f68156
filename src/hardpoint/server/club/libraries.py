"""Where each member's designs are kept. They are under `content/`, so a backup holds them."""

from hardpoint.content.confinement import Confined
from hardpoint.content.sources import data_folder
from hardpoint.server.access import limits
from hardpoint.server.club.members import Member
from hardpoint.workshop.library import file_stem


def library_of(member: Member) -> Confined:
    folder = data_folder() / "content" / "members" / file_stem(member.id)
    return Confined(folder, limits.LIBRARY_FILES, limits.LIBRARY_BYTES)
