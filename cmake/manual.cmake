# A script that makes the man page from what the program prints, so that the two cannot differ:
#   cmake -Dprogram=FILE -Dversion=X -Ddate=DAY -Ddocdir=FOLDER -Doutput=FILE -P manual.cmake
cmake_minimum_required(VERSION 3.21)

# ask(TEXT ARGUMENT...) sets TEXT to what swell prints, made safe for roff, with a newline before each line.
function(ask result)
    execute_process(COMMAND ${program} ${ARGN} OUTPUT_VARIABLE text OUTPUT_STRIP_TRAILING_WHITESPACE
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REPLACE "\\" "\\e" text "\n${text}")
    string(REPLACE "-" "\\-" text "${text}")
    string(REGEX REPLACE "\n([.'])" "\n\\\\&\\1" text "${text}")
    string(REGEX REPLACE "`([^`]*)`" "\\\\fB\\1\\\\fR" text "${text}")
    set(${result} "${text}" PARENT_SCOPE)
endfunction()

# A row of a table in the help: a label of words with one space between them, a wider gap, and its meaning.
set(label "[^ \n]+( [^ \n]+)*")

# Makes the rows that begin with INDENT into tagged paragraphs, and blank lines into breaks.
function(typeset variable indent)
    string(REGEX REPLACE "\n${indent}(${label})  +" "\n.TP\n\\\\fB\\1\\\\fR\n" text "${${variable}}")
    string(REGEX REPLACE "\n\n+" "\n.PP\n" text "${text}")
    string(REPLACE ".PP\n.TP" ".TP" text "${text}")
    string(STRIP "${text}" text)
    set(${variable} "${text}" PARENT_SCOPE)
endfunction()

ask(overview --help)
string(REGEX MATCHALL "\n  swell [a-z]*" starts "${overview}")
foreach(start IN LISTS starts)
    string(REGEX MATCH "${start}([^ \n]*( [^ \n]+)*)  +([^\n]*)" row "${overview}")
    string(REPLACE "\n  swell " "" name "${start}")
    set(usage "swell ${name}${CMAKE_MATCH_1}")
    string(APPEND synopsis ".B ${usage}\n.br\n")
    string(SUBSTRING "${CMAKE_MATCH_3}" 0 1 initial)
    string(SUBSTRING "${CMAKE_MATCH_3}" 1 -1 rest)
    string(TOUPPER "${initial}" initial)

    # The details follow the usage, which for the viewer is the table of all commands.
    ask(help ${name} --help)
    string(REGEX REPLACE "^.*\n(Usage: |  )swell [^\n]*\n\n" "" help "${help}")
    typeset(help "  ")
    string(APPEND commands ".SS ${usage}\n${initial}${rest}.\n.PP\n${help}\n")
endforeach()
string(REGEX REPLACE "\n.br\n$" "" synopsis "${synopsis}")
string(STRIP "${commands}" commands)

ask(scenes scenes)
typeset(scenes "")
configure_file(${CMAKE_CURRENT_LIST_DIR}/../packaging/swell.1.in ${output} @ONLY)
