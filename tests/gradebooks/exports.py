"""A small export from each LMS. The first two students have no grade, and the third has 7."""

import csv
import io

CANVAS = """\
Student,ID,SIS User ID,SIS Login ID,Section,Essay (5500),Yahtzee (5501),Current Score
,,,,,,Manual Posting,
    Points Possible,,,,,20.00,10.00,(read only)
"One, Student",4101,S1001,student01,CS101,19.50,,97.50
"Twö, Student",4102,S1002,student02,CS101,,,
"Three, Student",4103,S1003,student03,CS101,,7.00,70.00
"Student, Test",4199,,abc123,CS101,,,
"""
MOODLE = """\
Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,\
Last modified (submission),Last modified (grade),Feedback comments
Participant 7001,Student One,student01@example.edu,Submitted for grading,,10.00,Yes,\
"Monday, 14 September 2026, 9:05 PM",-,<p>Good</p>
Participant 7002,Student Twö,student02@example.edu,Submitted for grading,,10.00,Yes,\
"Wednesday, 16 September 2026, 12:05 AM",-,
Participant 7003,Student Three,student03@example.edu,No submission,7.00,10.00,Yes,-,-,See me
"""
BLACKBOARD = """\
"Last Name","First Name","Username","Total [Total Pts: up to 30 Score] |1",\
"Yahtzee [Total Pts: 10 Score] |660001"
"One","Student","student01","19.50","Needs Grading"
"Twö","Student","student02","","Needs Grading"
"Three","Student","student03","7.00","7.00"
"""
BRIGHTSPACE = """\
OrgDefinedId,Username,Last Name,First Name,\
Yahtzee Points Grade <Numeric MaxPoints:10 Weight:5 Category:Labs>,End-of-Line Indicator
#1001,#student01,One,Student,,#
#1002,#student02,Twö,Student,,#
#1003,#student03,Three,Student,7.00,#
"""
EXPORTS = {"Canvas": CANVAS, "Moodle": MOODLE, "Blackboard": BLACKBOARD, "Brightspace": BRIGHTSPACE}


def cells(text, separator=","):
    return list(csv.reader(io.StringIO(text, newline=""), delimiter=separator))
