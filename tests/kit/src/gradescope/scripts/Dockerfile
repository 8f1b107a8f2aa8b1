# docker build --tag breakout-kit .
# docker run --rm --network none --volume "${PWD}:/class" breakout-kit grade ASSIGNMENT PATH --out marks
FROM ubuntu:22.04
COPY . /source
RUN bash /source/install.sh
# This compiles the built-in checks. Those that a course changes are compiled in each run.
RUN /usr/local/bin/breakout-kit compile
WORKDIR /class
ENTRYPOINT ["/usr/local/bin/breakout-kit"]
