# Adds what Debian's policy asks for to the files that CPack has gathered for the .deb.
set(share ${CPACK_TEMPORARY_DIRECTORY}/usr/share)
set(doc ${share}/doc/swell)

file(COPY_FILE ${doc}/third_party/LICENSES.txt ${doc}/copyright)

set(ENV{LC_ALL} C)
execute_process(COMMAND date --rfc-email OUTPUT_VARIABLE now)
file(WRITE ${doc}/changelog "swell (${CPACK_PACKAGE_VERSION}) stable; urgency=medium\n\n  * See CHANGELOG.md.\n\n"
                            " -- ${CPACK_PACKAGE_CONTACT}  ${now}")
file(CHMOD ${doc}/changelog PERMISSIONS OWNER_READ OWNER_WRITE GROUP_READ WORLD_READ)

execute_process(COMMAND gzip --best --no-name ${doc}/changelog ${share}/man/man1/swell.1 COMMAND_ERROR_IS_FATAL ANY)
