/* scripts/amd-headers.sh, with a list of its own and a mirror in a folder. */
#include "base/file.h"
#include "harness/shell.h"

/* Each release is one package, whose header holds the release's number. */
static const char make_mirror[] =
    "set -e; cp \"$1\"/*.sh .; mkdir -p pool/main p/DEBIAN p/usr/include/lib "
    "p/usr/share/doc/lib-dev\n"
    "chmod 755 p/DEBIAN; echo free >p/usr/share/doc/lib-dev/copyright\n"
    "printf 'Package: lib-dev\\nVersion: 1\\nArchitecture: all\\n' >p/DEBIAN/control\n"
    "for release in 2 1; do\n"
    "    echo $release >p/usr/include/lib/lib.h; dpkg-deb --build p pool/main/$release.deb\n"
    "    echo $release $(sha256sum <pool/main/$release.deb | cut -c-64) lib $release.deb\n"
    "done | grep '^[0-9]' >amd-headers.txt";

static void enter_mirror(void) {
    test_enter_scratch_folder();
    EXPECT_SUCCESS(RUN("sh", "-c", make_mirror, "sh", test_source_path("../../scripts")));
}

static struct outcome download(void) {
    return RUN("sh", "-c", "DEBIAN_MIRROR=file:$PWD exec ./amd-headers.sh amd");
}

TEST(the_newest_release_is_unpacked_once_with_its_licence) {
    enter_mirror();
    EXPECT_SUCCESS(download());
    EXPECT_STRING(test_read_file("amd/include/lib/lib.h"), "2\n");
    EXPECT_STRING(test_read_file("amd/share/doc/lib/LICENSE.txt"), "free\n");
    EXPECT_STRING(download().output, "");
}

TEST(a_release_that_is_gone_gives_way_to_the_next) {
    enter_mirror();
    EXPECT_SUCCESS(RUN("rm", "pool/main/2.deb"));
    EXPECT_SUCCESS(download());
    EXPECT_STRING(test_read_file("amd/include/lib/lib.h"), "1\n");
}

TEST(a_package_with_another_checksum_is_not_unpacked) {
    enter_mirror();
    EXPECT_SUCCESS(RUN("mv", "pool/main/1.deb", "pool/main/2.deb"));
    const struct outcome outcome = download();
    EXPECT_EQ(outcome.status, 1);
    EXPECT_CONTAINS(outcome.output, "Hash Sum mismatch");
    EXPECT(!file_exists("amd") && !file_exists("amd.partial"));
}

TEST(a_folder_of_the_users_stays) {
    enter_mirror();
    folder_create("amd", 0700);
    test_write_file("amd/mine", "kept");
    EXPECT_EQ(download().status, 1);
    EXPECT_STRING(test_read_file("amd/mine"), "kept");
}
