// The few declarations of Foundation that our Objective-C uses: see ../Metal/Metal.h.
#include <stdbool.h>

#define nil ((void *)0)
typedef unsigned long NSUInteger;
enum { NSUTF8StringEncoding = 4 };

@class NSError;

__attribute__((objc_root_class))
@interface NSObject
+ (instancetype)alloc;
@end

@interface NSString : NSObject
@property(readonly) const char *UTF8String;
+ (instancetype)stringWithUTF8String:(const char *)text;
+ (instancetype)stringWithContentsOfFile:(NSString *)path
                                encoding:(NSUInteger)encoding
                                   error:(NSError **)error;
- (instancetype)initWithBytes:(const void *)bytes length:(NSUInteger)length encoding:(NSUInteger)encoding;
- (NSString *)stringByReplacingOccurrencesOfString:(NSString *)target withString:(NSString *)replacement;
@end

@interface NSError : NSObject
@property(readonly) NSString *localizedDescription;
@end

@interface NSArray<Element> : NSObject
@property(readonly) Element firstObject;
@end
